"""Duck Defense: shoot the ducks before they cross the field."""
