"""Start a worker. The argument is the folder that holds the climreg package."""

import sys

# Last, so that in a conda environment only climreg itself comes from there.
sys.path.append(sys.argv[1])

from climreg.workflow.worker import serve

serve()
