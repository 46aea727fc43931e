"""Pictures of the models that differ from the shipped ones, for the icons that show them."""
