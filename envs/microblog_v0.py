"""A Twitter-like world that runs for days or months, as YSocial does. See `docs/microblog.md`."""

from functools import partial

from .registry import make, make_parallel

env = raw_env = partial(make, "microblog")
parallel_env = partial(make_parallel, "microblog")
