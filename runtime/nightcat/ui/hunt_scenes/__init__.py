"""What the games of fish, cats and a gate stage round the interface: title, play and ending."""
