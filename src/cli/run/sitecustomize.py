"""Finds the modules beside the user's source, but lets none of them hide one of Python's own."""

import os
import sys

sys.path.append(os.environ["YUT_SOURCE_FOLDER"])
# Python would run a file of this name from there, which the judge does not have.
sys.modules["usercustomize"] = type(sys)("usercustomize")
