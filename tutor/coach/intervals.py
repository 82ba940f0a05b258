"""95% intervals for the shares that the coach, tournaments and benchmarks report."""

import math

Z_95 = 1.96


def share_margin(share: float, trials: int) -> float:
    """Half the width of Wilson's interval, which does not shrink to nothing at 0% or 100%."""
    if trials == 0:
        return 0.5
    spread = max(share * (1 - share), 0.0) / trials + Z_95**2 / (4 * trials**2)
    return Z_95 * math.sqrt(spread) / (1 + Z_95**2 / trials)


def share_interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's interval. Near 0% and 100% it is not centred on the share."""
    centre = (share * trials + Z_95**2 / 2) / (trials + Z_95**2)
    margin = share_margin(share, trials)
    return max(min(centre - margin, share), 0.0), min(max(centre + margin, share), 1.0)
