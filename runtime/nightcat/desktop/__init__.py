"""The desktop's back end: Panda3D's window, renderer and sound, SDL's gamepads, and the disk."""
