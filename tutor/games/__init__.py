"""One folder a game. tutor.engine.catalogue finds them."""
