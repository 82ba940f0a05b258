"""The rules, which import only the engine. `ruleset` gathers them."""
