"""Fitting a LoRA adapter to lessons, with TRL's trainer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import PrinterCallback, TrainerCallback, set_seed
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from ...agents.models.local import LocalModel, checkpoint
from ...agents.models.local.engines import is_packable
from ...util import Row
from ..studies import Standing
from .examples import Lesson
from .packing import ATTENTION, packs_of, rows_of
from .recipe import Recipe

CHECKPOINTS = "checkpoints"
STEPS_A_CHECKPOINT = 5
WARM_UP = 0.05


class PackTrainer(SFTTrainer):
    """A batch is one `Pack`. Logits are computed only where an answer is."""

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        network: Any = self.model
        tree = ("position_ids", "blocks") if network.config._attn_implementation == ATTENTION else ()
        places, rows = inputs["places"].unique(return_inverse=True)
        given = {name: inputs[name] for name in ("input_ids", *tree)}
        logits = model(**given, logits_to_keep=places, use_cache=False).logits[0]
        logprobs = logits.float().log_softmax(1)[rows, inputs["targets"]]
        for probability in logprobs[inputs["checks"]].exp().tolist():
            self._metrics["train"]["agreement"].append(probability)
        return -(logprobs * inputs["weights"]).sum()

    def _send_telemetry(self) -> None:
        """TRL would report each training to the hub."""


class _Progress(TrainerCallback):
    def __init__(self, progress: Callable[[Standing], None]) -> None:
        self.progress = progress

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.progress(Standing(state.global_step, 0, state.max_steps))


class _LastLoss(TrainerCallback):
    """The trainer logs only every few steps, which in a short training is never."""

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        if state.global_step == state.max_steps:
            control.should_log = True


def fit(
    learner: LocalModel,
    lessons: Sequence[Lesson],
    recipe: Recipe,
    seed: int,
    folder: Path,
    progress: Callable[[Standing], None],
) -> Row:
    """Write the adapter into `folder`, going on from any checkpoint there. Returns the tokens and the curve."""
    set_seed(seed)
    network = _adapted(learner, recipe.rank)
    if is_packable(network.config):
        network.config._attn_implementation = ATTENTION
        packs = list(packs_of(lessons, learner.template, recipe.step_tokens, Random(seed)))
    else:
        packs = list(rows_of(lessons, learner.template, Random(seed)))
    arguments = SFTConfig(
        output_dir=str(folder / CHECKPOINTS),
        num_train_epochs=recipe.epochs,
        per_device_train_batch_size=1,
        learning_rate=recipe.learning_rate,
        warmup_steps=WARM_UP,
        adam_beta2=0.98,
        use_cpu=learner.device.type == "cpu",
        bf16=learner.dtype == torch.bfloat16,
        activation_checkpointing=False,
        seed=seed,
        save_steps=STEPS_A_CHECKPOINT,
        save_total_limit=2,
        logging_steps=STEPS_A_CHECKPOINT,
        disable_tqdm=True,
        report_to="none",
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        dataset_kwargs={"skip_prepare_dataset": True},
    )
    arguments._n_gpu = min(arguments.n_gpu, 1)  # a tree cannot be split between devices
    trainer = PackTrainer(
        network,
        arguments,
        data_collator=lambda batch: packs[batch[0]["pack"]].tensors(),
        train_dataset=Dataset.from_dict({"pack": range(len(packs))}),
        processing_class=learner.tokenizer,
        callbacks=[_Progress(progress), _LastLoss()],
    )
    trainer.remove_callback(PrinterCallback)
    trainer.train(resume_from_checkpoint=_last_checkpoint(folder / CHECKPOINTS))
    network.to(torch.float16).save_pretrained(str(folder))
    (folder / "README.md").unlink(missing_ok=True)  # PEFT's blank model card
    logged = [row for row in trainer.state.log_history if "loss" in row]
    curve = [{name: round(row[name], 4) for name in ("step", "loss", "agreement") if name in row} for row in logged]
    tokens = recipe.epochs * sum(len(pack.nodes) for pack in packs)
    return {"steps": trainer.state.global_step, "tokens": tokens, "curve": curve}


def _adapted(learner: LocalModel, rank: int) -> Any:
    """A learner that is an adapter already is trained further. The lowest layers are spared a backward pass."""
    base = checkpoint.base_of(learner.source)
    dtype = torch.bfloat16 if learner.dtype == torch.bfloat16 else torch.float32
    network = checkpoint.read_weights(base, learner.device, dtype)
    if base != learner.source:
        return PeftModel.from_pretrained(network, learner.source, is_trainable=True)
    depth = network.config.get_text_config().num_hidden_layers
    lower = rf".*\.({'|'.join(map(str, range(depth // 3)))})\..*"
    return get_peft_model(
        network,
        LoraConfig(r=rank, lora_alpha=32, target_modules="all-linear", exclude_modules=lower, task_type="CAUSAL_LM"),
    )


def _last_checkpoint(folder: Path) -> str | None:
    """The trainer's state is the last file that it writes, so a checkpoint with one is whole."""
    whole = [state.parent for state in folder.glob("checkpoint-*/trainer_state.json")]
    return str(max(whole, key=lambda path: int(path.name.rpartition("-")[2]))) if whole else None
