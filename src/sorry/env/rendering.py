"""What `render` gives, in every environment."""

from typing import Any

from sorry.game.game import View
from sorry.support.arguments import check_kind
from sorry.support.errors import unknown
from sorry.support.extras import require_extra

_MODES = ["ansi", "human", "rgb_array"]
METADATA: dict[str, Any] = {"render_modes": _MODES, "render_fps": 2}


def read_mode(mode: str | None) -> str | None:
    check_kind("render_mode", mode, str | None, "text, such as 'rgb_array'")
    if mode and mode not in _MODES:
        raise unknown("render mode", mode, _MODES)
    if mode == "rgb_array":
        require_extra("rl", "Rendering a picture", ["PIL"])
    return mode


def rendered(view: View, mode: str | None) -> Any:
    if mode == "rgb_array":
        from sorry.env.frames import frame_of

        return frame_of(view)
    if mode == "human":
        return print(view.position)
    return str(view.position)
