"""Games that other packages add through the entry-point group `turnwise.games`."""

from bot.packaged.loading import GROUP, Packages, Rejected, load

__all__ = ["GROUP", "Packages", "Rejected", "load"]
