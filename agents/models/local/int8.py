"""Linear layers with 8-bit weights, on a CPU."""

from collections.abc import Callable
from functools import cache
from math import gcd

import torch

Forward = Callable[[torch.Tensor], torch.Tensor]
HAS_INT8 = bool(torch.cpu.get_capabilities().get("avx512_vnni"))
"""Whether the processor multiplies bytes exactly. Without these instructions oneDNN's sums can overflow."""
MIXED_CHANNELS = 64
MOST_DECODING_ROWS = 3
"""With more rows, the time goes into arithmetic and not into fetching the weights."""


def in_bytes(weight: torch.Tensor, bias: torch.Tensor | None) -> Forward:
    """Both the weights and the input are rounded to bytes. Each token has its own scale, so a batch changes nothing.

    A few channels of the input are far larger than the rest, and would leave those no precision. So both sides are
    first rotated alike, which spreads them out and keeps the product (Ashkboos et al., 2024, QuaRot).
    """
    rotation = _hadamard(gcd(weight.shape[1], MIXED_CHANNELS))
    rounded, scales = _rounded(_rotated(weight, rotation))
    packed = torch.ops.onednn.qlinear_prepack(rounded.to(torch.int8), None)
    scales, zeros = scales.flatten(), torch.zeros(len(scales), dtype=torch.long)

    def forward(hidden: torch.Tensor) -> torch.Tensor:
        rows, row_scales = _rounded(_rotated(hidden, rotation))
        unsigned = rows.add_(128).to(torch.uint8)  # oneDNN has no fast kernel for a signed input
        output = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        output = output.mul_(row_scales).to(hidden.dtype).view(*hidden.shape[:-1], -1)
        return output if bias is None else output + bias

    return forward


def decoding_in_bytes(weight: torch.Tensor, bias: torch.Tensor | None, otherwise: Forward) -> Forward:
    """For any processor. Decoding waits for memory, so it reads the weights at a byte each. Prompts go `otherwise`."""
    # The kernel's scales are in bfloat16, so the weights are divided by those very values.
    scales = (weight.abs().amax(1).float() / 127).clamp_min(1e-12).bfloat16()
    rounded = (weight / scales[:, None].float()).round().clamp(-127, 127).to(torch.int8)

    def forward(hidden: torch.Tensor) -> torch.Tensor:
        width = hidden.shape[-1]
        if hidden.numel() > MOST_DECODING_ROWS * width or width % 16:  # the kernel takes 16 at a time
            return otherwise(hidden)
        rows = hidden.reshape(-1, width).bfloat16().contiguous()
        output = torch.ops.aten._weight_int8pack_mm(rows, rounded, scales).to(hidden.dtype).view(*hidden.shape[:-1], -1)
        return output if bias is None else output + bias

    return forward


def _rounded(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Whole numbers from -127 to 127, and a column of the scales that restore them."""
    scales = (rows.abs().amax(1, keepdim=True) / 127).clamp_min(1e-12)
    return (rows / scales).round_(), scales


def _rotated(rows: torch.Tensor, rotation: torch.Tensor) -> torch.Tensor:
    return (rows.reshape(-1, len(rotation)).float() @ rotation).view(-1, rows.shape[-1])


@cache
def _hadamard(size: int) -> torch.Tensor:
    """An orthogonal matrix whose entries are all of one magnitude. `size` is a power of two."""
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5, _hadamard(size // 2))
