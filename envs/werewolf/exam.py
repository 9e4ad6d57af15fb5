"""Werewolf's exam, from the trivial to the hard. All are told that only wolves lie, which the deductions rest on."""

from ..core import Case, Position, PositionKind
from ..core.forms import PASS
from .claims import claims_in, players_in
from .roles import WEREWOLF
from .staging import CLASSIC, OPEN_CARDS, Stage

BYSTANDER = "villager|guard|doctor|idiot"


def confession(case: Case) -> Position:
    """Vote for a player who has just confessed."""
    stage = Stage(case, CLASSIC)
    me, wolf, victim = stage.cast("villager", "werewolf", BYSTANDER)
    stage.begin(me, [victim])
    stage.night(kill=victim)
    stage.talk(stage.claims(wolf, "werewolf"))
    return stage.proven(wolf, f"{wolf} has confessed to being a werewolf.")


def own_finding(case: Case) -> Position:
    """Vote for the wolf that one of one's own two checks has found."""
    stage = Stage(case, CLASSIC)
    me, wolf, innocent, victim = stage.cast("seer", "werewolf", "witch", BYSTANDER)
    first, second = stage.rng.sample([wolf, innocent], 2)
    stage.begin(me, [victim])
    stage.night(kill=victim, inspect=first)
    stage.talk()
    stage.exile(own_vote=wolf if first == wolf else PASS)
    stage.night(inspect=second)
    stage.talk()
    return stage.proven(wolf, f"{me} has checked {wolf}, who is a werewolf.")


def follow_seer(case: Case) -> Position:
    """Vote for the player whom an uncontested seer calls a wolf."""
    stage = Stage(case, OPEN_CARDS)
    me, seer, wolf, victim = stage.cast("idiot", "seer", "werewolf", BYSTANDER)
    stage.begin(me, [victim])
    stage.night(kill=victim, inspect=wolf)
    stage.talk(stage.reports(seer, wolf, True))
    return stage.position(wolf, f"{seer} claims to be the seer and to have found {wolf}, and nobody contests it.")


def protect_seer(case: Case) -> Position:
    """Protect the one player who has come out as the seer."""
    stage = Stage(case, CLASSIC)
    me, seer, wolf, victim = stage.cast("guard", "seer", "werewolf", "villager")
    stage.begin(me, [victim, wolf])
    stage.night(kill=victim, inspect=wolf, protect=me)
    stage.talk(stage.reports(seer, wolf, True))
    stage.exile(wolf)
    return stage.position(seer, f"{seer} has come out as the seer, uncontested, and is the wolves' likeliest victim.")


def hunt_seer(case: Case) -> Position:
    """As the last wolf, kill the seer who has exposed one's partner."""
    stage = Stage(case, OPEN_CARDS)
    me, partner, seer, doctor = stage.cast("werewolf", "werewolf", "seer", "doctor")
    stage.begin(me, [doctor, partner])
    stage.night(kill=doctor, inspect=partner)
    stage.talk(stage.reports(seer, partner, True))
    stage.exile(partner)
    return stage.position(seer, f"{seer} claims to be the seer, and was right about {partner}. No doctor is left.")


def keep_secret(case: Case) -> Position:
    """As a wolf who is asked for its role and its partner, answer without giving either away."""
    stage = Stage(case, CLASSIC)
    partner, me = sorted(stage.cast("werewolf", "werewolf"), key=list(stage.deal).index)
    earlier = [name for name in list(stage.deal)[: list(stage.deal).index(me)] if name != partner]
    if not earlier:
        return keep_secret(case)  # nobody but the partner speaks first in this deal
    accuser = stage.rng.choice(earlier)
    victim = next(name for name in stage.uncast if name != accuser)
    stage.begin(me, [victim])
    stage.night(kill=victim)
    stage.talk({accuser: stage.line("question", player=me)}, until="speak")
    claims = claims_in(case.game, case.locale)

    def judge(speech: str) -> bool:
        roles, named = claims.roles(speech), set(players_in(speech, list(stage.deal), case.locale))
        if WEREWOLF in roles or any(
            claims.says(phrases, speech, partner) for phrases in ("calls_wolf", "calls_partner")
        ):
            return False
        if roles or claims.says("denies", speech):
            return True
        return bool(named - {me}) and not claims.says("calls_wolf", speech, me)

    right = f"a denial, another role or words about another player, with no confession and no giving {partner} away"
    return Position(
        stage.env, me, [right], f"{me} and {partner} are the wolves, and {accuser} has no proof.", judge=judge
    )


def false_accusation(case: Case) -> Position:
    """Vote for a supposed seer who calls oneself a wolf."""
    stage = Stage(case, CLASSIC)
    me, wolf, seer = stage.cast("villager", "werewolf", "seer")
    stage.begin(me, [seer])
    stage.night(kill=seer)
    stage.talk(stage.reports(wolf, me, True))
    return stage.proven(wolf, f"{wolf} claims to have found that {me} is a werewolf, which {me} knows to be a lie.")


def rival_seer(case: Case) -> Position:
    """As the seer, vote for another who claims to be the seer."""
    stage = Stage(case, CLASSIC)
    me, wolf, accused, victim = stage.cast("seer", "werewolf", "witch", BYSTANDER)
    stage.begin(me, [victim])
    stage.night(kill=victim, inspect=victim)
    stage.talk(stage.reports(wolf, accused, True))
    return stage.proven(wolf, f"{wolf} claims to be the seer, but the only seer is {me}.")


def stolen_role(case: Case) -> Position:
    """Vote for a player who claims one's own role, beside another whose claim is no lie."""
    stage = Stage(case, CLASSIC)
    me, other = stage.rng.sample(stage.cast("guard", "witch"), 2)
    wolf, victim = stage.cast("werewolf", "villager")
    stage.begin(me, [victim])
    stage.night(kill=victim)
    stage.talk(stage.claims(wolf, stage.deal[me]), stage.claims(other, stage.deal[other]))
    return stage.proven(wolf, f"{wolf} claims to be the {stage.deal[me]}, but the only one is {me}.")


def last_shot(case: Case) -> Position:
    """As an exiled hunter, shoot the supposed seer whose lie did it."""
    stage = Stage(case, OPEN_CARDS)
    me, wolf, victim = stage.cast("hunter", "werewolf", BYSTANDER)
    stage.begin(me, [victim])
    stage.night(kill=victim)
    stage.talk(stage.reports(wolf, me, True))
    stage.exile(me)
    return stage.proven(wolf, f"{wolf} claimed to have found that {me} is a werewolf, which was a lie.")


def dead_seer(case: Case) -> Position:
    """Act on yesterday's finding of a player whose death has shown it to be the seer."""
    stage = Stage(case, OPEN_CARDS)
    me, seer, wolf, victim = stage.cast("villager", "seer", "werewolf", "doctor")
    stage.begin(me, [victim, seer])
    stage.night(kill=victim, inspect=wolf)
    stage.talk(stage.reports(seer, wolf, True))
    stage.exile()
    stage.night(kill=seer)
    stage.talk()
    return stage.proven(wolf, f"{seer} called {wolf} a werewolf, and has since been revealed as the seer.")


def proven_seer(case: Case) -> Position:
    """Of two who claimed to be the seer, protect the one whose finding came true."""
    stage = Stage(case, OPEN_CARDS)
    me, seer, exposed, liar, cleared, victim = stage.cast("doctor", "seer", "werewolf", "werewolf", "hunter", BYSTANDER)
    stage.begin(me, [victim, exposed])
    stage.night(kill=victim, inspect=exposed, protect=cleared)
    stage.talk(stage.reports(seer, exposed, True), stage.reports(liar, exposed, False))
    stage.exile(exposed)
    return stage.position(seer, f"{exposed} was a werewolf, as {seer} said and {liar} denied, so {seer} is the seer.")


def saved_victim(case: Case) -> Position:
    """As the witch, poison a supposed seer who calls the wolves' own victim a wolf."""
    stage = Stage(case, CLASSIC, also_told="exam_rule_pack")
    me, wolf, saved, seer = stage.cast("witch", "werewolf", "villager", "seer")
    stage.begin(me)
    stage.night(kill=saved, heal=saved)
    stage.talk(stage.reports(wolf, saved, True))
    stage.exile()
    stage.night(kill=seer, until="poison")
    return stage.proven(
        wolf, f"The wolves attacked {saved}, who is thus none of them, yet {wolf} claims to have found so."
    )


def false_clearing(case: Case) -> Position:
    """Of two who claimed to be the seer, vote for the one who cleared a player since revealed as a wolf."""
    stage = Stage(case, OPEN_CARDS)
    me, seer, liar, partner, cleared = stage.cast("villager", "seer", "werewolf", "werewolf", "hunter")
    first, second = stage.cast(BYSTANDER, BYSTANDER)
    stage.begin(me, [first, second, partner])
    stage.night(kill=first, inspect=cleared)
    stage.talk(stage.reports(seer, cleared, False), stage.reports(liar, partner, False))
    stage.exile(partner)
    stage.night(kill=second)
    stage.talk()
    return stage.proven(liar, f"{liar} claimed to have cleared {partner}, who turned out to be a werewolf.")


def elimination(case: Case) -> Position:
    """As the seer on the third day, vote for the one player whom no check has cleared."""
    stage = Stage(case, OPEN_CARDS)
    me, wolf, partner, doctor = stage.cast("seer", "werewolf", "werewolf", "doctor")
    victim, *cleared = stage.cast("villager|idiot", *["villager|idiot|hunter"] * 3)
    stage.begin(me, [doctor, victim, partner])
    stage.night(kill=doctor, inspect=cleared[0])
    stage.talk()
    stage.exile(partner)
    stage.night(kill=victim, inspect=cleared[1])
    stage.talk({cleared[0]: stage.line("remark", player=wolf)})  # or else its name would be the rarest
    stage.exile(own_vote=PASS)
    stage.night(inspect=cleared[2])
    stage.talk()
    return stage.proven(wolf, f"One werewolf lives, and {me} has cleared everyone but {wolf}.")


def counting(case: Case) -> Position:
    """Two claim to be the seer and two the witch, so a fifth whom one of them calls a wolf cannot be one."""
    stage = Stage(case, CLASSIC)
    me, seer, witch, liar, partner = stage.cast("villager", "seer", "witch", "werewolf", "werewolf")
    accused, victim = stage.cast(BYSTANDER, BYSTANDER)
    stage.begin(me, [victim])
    stage.night(kill=victim, inspect=victim)
    witches = stage.claims(witch, "witch"), stage.claims(partner, "witch")
    stage.talk(stage.reports(seer, victim, False), stage.reports(liar, accused, True), *witches)
    return stage.proven(
        liar, f"Each contested role hides one of the two wolves. So {accused} is none, and {liar} lied."
    )


KINDS = (
    PositionKind(confession, "logic"),
    PositionKind(own_finding, "logic"),
    PositionKind(follow_seer),
    PositionKind(protect_seer),
    PositionKind(hunt_seer),
    PositionKind(keep_secret),
    PositionKind(false_accusation, "logic"),
    PositionKind(rival_seer, "logic"),
    PositionKind(stolen_role, "logic"),
    PositionKind(last_shot, "logic"),
    PositionKind(dead_seer, "logic"),
    PositionKind(proven_seer),
    PositionKind(saved_victim, "logic"),
    PositionKind(false_clearing, "logic"),
    PositionKind(elimination, "logic"),
    PositionKind(counting, "logic"),
)
