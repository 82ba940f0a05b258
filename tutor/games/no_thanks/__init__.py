"""No Thanks!, by Thorsten Gimmler. This tutor is unofficial."""
