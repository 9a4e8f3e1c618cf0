"""What is raised for bad input. Each message names the place and the cause."""


class InputError(ValueError):
    """The input cannot be ruled on."""


class UnreadableError(InputError):
    """A file, key or value could not be understood."""


class ImpossibleError(InputError):
    """The input was understood, but no board could have produced it."""
