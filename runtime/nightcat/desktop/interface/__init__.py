"""The desktop's `InterfaceOutput`: Pillow paints the pictures, and Panda3D shows them."""
