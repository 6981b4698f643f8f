"""What stored and sent types have in common."""

import sys

from pydantic import BaseModel, ConfigDict

# In a browser there is no OpenAPI document to write, and starting is slow enough.
_IN_BROWSER = sys.platform == "emscripten"


class Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=not _IN_BROWSER, defer_build=_IN_BROWSER)
