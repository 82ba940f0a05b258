from tests.flows.questions.conftest import learner, steady_luck, store

__all__ = ["learner", "steady_luck", "store"]
