"""Train MaskablePPO against `random`, and seat what it learns. It needs `pip install sb3-contrib`.

python examples/train_ppo.py
sorry simulate --bots examples/train_ppo.py:choose,random --games 2000
"""

from functools import cache, partial
from pathlib import Path
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import sorry

FILE = "sorry-ppo.zip"
STEPS = 400_000

torch.set_num_threads(1)


def train() -> None:
    if Path(FILE).exists():
        raise SystemExit(f"{FILE} holds an earlier run's weights. Move it away to train again.")
    games = make_vec_env(partial(sorry.env.single, "classic", 2, "random"), n_envs=64, seed=1)
    model = MaskablePPO(
        "MlpPolicy", games, n_steps=128, batch_size=512, n_epochs=3, gamma=1, learning_rate=1e-3, seed=1
    )
    model.learn(STEPS).save(FILE)


@cache
def trained() -> Any:
    return MaskablePPO.load(FILE)


@sorry.env.bot
def choose(observation: Any, mask: Any) -> int:
    return int(trained().predict(observation, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    train()
