"""Compiling for one rule set, whose options are then constants."""

from typing import Any

from numba.core import ir, ir_utils, types
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.extending import NativeValue, models, register_model, unbox

from sorry.core.options import Options


class FixedRules(types.Dummy):  # type: ignore[misc]
    """A type with one value. Only kernels and registered functions can read it."""

    def __init__(self, options: Options) -> None:
        self.options = options
        super().__init__("rules_" + "".join(str(int(value)) for value in options))  # type: ignore[attr-defined]


register_model(FixedRules)(models.OpaqueModel)
unbox(FixedRules)(lambda _type, _value, boxing: NativeValue(boxing.context.get_dummy_value()))


@register_pass(mutates_CFG=False, analysis_only=False)
class FixRules(FunctionPass):  # type: ignore[misc]
    """Turns `rules.teams` into its value, so that a branch which these rules never take is not compiled."""

    _name = "fix_rules"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        code = state.func_ir
        given = dict(zip(code.arg_names, state.args, strict=True))
        for block in code.blocks.values():
            for line in block.find_insts(ir.Assign):
                reads = isinstance(line.value, ir.Expr) and line.value.op == "getattr"
                if reads and isinstance(rules := given.get(line.value.value.name), FixedRules):
                    line.value = ir.Const(getattr(rules.options, line.value.attr), line.loc)
        code._definitions = ir_utils.build_definitions(code.blocks)  # noqa: SLF001
        return True
