"""A third party's environment. It imports nothing of Folkmoot."""

from gymnasium import spaces
from pettingzoo import AECEnv


class Debate(AECEnv):
    metadata = {"name": "debate"}
    possible_agents = ["pro", "con"]
    space = spaces.Text(2000, min_length=0, charset="".join(map(chr, range(32, 127))))

    def observation_space(self, agent):
        return self.space

    def action_space(self, agent):
        return self.space

    def reset(self, seed=None, options=None):
        self.agents, self.agent_selection, self.said = list(self.possible_agents), "pro", []
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent):
        return f"Argue as {agent}: should cities ban cars? {' '.join(self.said[-1:])}"

    def step(self, action):
        if self.terminations[self.agent_selection]:
            return self._was_dead_step(action)
        self.said.append(action)
        self.terminations = dict.fromkeys(self.agents, len(self.said) == 4)
        self.agent_selection = self.agents[len(self.said) % 2]
        return None
