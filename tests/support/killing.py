"""A command line that is really killed, just before or after a rename."""

KILLED_AT = """
import importlib, os, signal, sys

step, module = int(sys.argv.pop(1)), sys.argv.pop(1)
replace = os.replace

def count_down():
    global step
    step -= 1
    if step == 0:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

def counted(source, target):
    if not str(target).endswith(".nightcat"):
        return replace(source, target)
    count_down()
    replace(source, target)
    count_down()

os.replace = counted
importlib.import_module(module).main()
"""
"""For `python -c`. It takes the step to die at, the module with `main`, and then the arguments."""
