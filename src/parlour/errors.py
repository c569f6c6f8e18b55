"""The errors under the module name that earlier releases printed in tracebacks."""

from parlour.core.errors import BadInput, IllegalMove, MalformedMove, ParlourError

__all__ = ["BadInput", "IllegalMove", "MalformedMove", "ParlourError"]
