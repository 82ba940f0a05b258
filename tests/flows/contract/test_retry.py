"""A learner's mistakes, posed again."""

from tests.flows.contract.suite import Listed, contract_for
from tests.flows.replay.test_retry import took_too_early
from tutor.flows.replay.retry import Retry

LISTED = [
    Listed(
        "retry",
        lambda door, learner: Retry(door, learner, *took_too_early()),
        (Retry,),
        favour="typed|check|never|again",
        runs=2,
        steps=20,
    )
]
test_contract = contract_for(LISTED)
