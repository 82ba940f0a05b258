"""The widgets. Python draws and decides; surface.js paints, animates and reports clicks."""
