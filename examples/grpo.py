"""Reinforcement learning with TRL's GRPO, on a game of one decision: python examples/grpo.py [SEED] [STEPS]"""

import sys
import tempfile

from datasets import Dataset
from peft import LoraConfig
from trl import GRPOConfig, GRPOTrainer

from folkmoot.envs import Choice, Game, Rules
from folkmoot.runners import seat_env

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
NAMES = ["Ada", "Bram", "Cleo", "Dan", "Eva", "Finn", "Grace", "Hugo"]


class Findings(Game):
    """A seer has checked two of three players, and is paid for exiling the wolf."""

    players = ("Seer",)

    def play(self) -> Rules[None]:
        wolf, innocent, other = self.rng.sample(NAMES, 3)
        for finding in self.rng.sample([f"{wolf} is a werewolf.", f"{innocent} is not a werewolf."], 2):
            self.tell(finding)
        form = Choice([*sorted([wolf, innocent, other]), "pass"])
        vote = yield from self.ask("Seer", "Whom do you vote to exile?", form, default="pass")
        self.reward("Seer", float(vote == wolf))


env = seat_env(Findings, "Seer", retries=0)  # a reply that the moderator cannot read is a pass


def row(seed: int) -> dict:
    obs, _ = env.reset(seed=seed)
    return {"prompt": [{"role": "user", "content": obs["text"]}], "deal": seed}


def paid(completions: list, deal: list[int], **_: object) -> list[float]:
    rewards = []
    for (message,), seed in zip(completions, deal, strict=True):
        env.reset(seed=seed)
        rewards.append(env.step(message["content"])[1])
    return rewards


def main(seed: int = 0, steps: int = 30, model: str = MODEL) -> list[float]:
    """Returns each step's mean reward. Every step has deals that are new to the model."""
    with tempfile.TemporaryDirectory() as folder:
        config = GRPOConfig(
            output_dir=folder,
            seed=seed,
            max_steps=steps,
            learning_rate=5e-4,
            num_generations=8,
            per_device_train_batch_size=16,
            max_completion_length=6,
            bf16=False,
            activation_checkpointing=False,
            logging_steps=1,
            save_strategy="no",
        )
        deals = Dataset.from_list([row(seed * 10_000 + number) for number in range(2 * steps)])
        lora = LoraConfig(target_modules="all-linear", lora_alpha=16)
        trainer = GRPOTrainer(model, paid, config, train_dataset=deals, peft_config=lora)
        trainer.train()
    return [logged["reward"] for logged in trainer.state.log_history if "reward" in logged]


if __name__ == "__main__":
    print("Reward by step:", *(f"{reward:.2f}" for reward in main(*map(int, sys.argv[1:]))))
