"""How Numba compiles a kernel: it translates each function once, and LLVM then optimises them together.

Left to itself, Numba optimises every function, and makes its machine code, again for each caller above it,
which takes three times as long.
If Numba renames a method that is overridden here, compiling is only slower.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import binding as llvm
from numba.core import compiler, typed_passes, types, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_machinery import PassManager
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from sorry.lab.compile.fixed_rules import FixRules

# All that code written like the core needs.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    FixRules,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.IRLegalization,
    typed_passes.AnnotateTypes,
    typed_passes.NativeLowering,
    typed_passes.NoPythonBackend,
)


@cache
def _machine() -> Any:
    triple, cpu, features = cpu_target.target_context.codegen().magic_tuple()
    return llvm.Target.from_triple(triple).create_target_machine(cpu, features, opt=3, jit=True)


def _pass_builder(*, unroll: bool = True) -> Any:
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    # The core's loops are too short for anything else to pay, and the network's come ready optimised.
    options.loop_unrolling, options.loop_vectorization, options.slp_vectorization = unroll, False, True
    return llvm.create_pass_builder(_machine(), options)


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """A function that is only ever linked into a kernel. It is tidied, so that it is quick to copy."""

    def _optimize_functions(self, module: Any) -> None:
        passes, builder = llvm.create_new_function_pass_manager(), _pass_builder()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        for function in module.functions:
            if not function.is_declaration:
                passes.run(function, builder)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    """A kernel. Its parts are private to it, so LLVM may change them to suit their callers."""

    def _optimize_final_module(self) -> None:
        module, inlining = self._final_module, llvm.create_new_module_pass_manager()
        for function in module.functions:
            if function.linkage == llvm.Linkage.linkonce_odr:
                function.linkage = llvm.Linkage.internal
        inlining.add_always_inliner_pass()
        inlining.add_ipsccp_pass()
        inlining.add_global_dead_code_eliminate_pass()
        inlining.run(module, _pass_builder())
        for function in module.functions:  # This unrolls only the loops of a fixed length.
            if not function.is_declaration:
                builder = _pass_builder()
                builder.getFunctionPassManager().run(function, builder)
        builder = _pass_builder(unroll=False)
        builder.getModulePassManager().run(module, builder)


class KernelCompiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = _Whole(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        self.state.library.enable_object_caching()
        (passes,) = super().define_pipelines()
        passes.add_pass_after(FixRules, untyped_passes.IRProcessing)
        passes.finalize()
        return [passes]


class _PartCompiler(compiler.Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        self.state.library = _Part(self.state.targetctx.codegen(), self.state.func_id.func_qualname)
        passes = PassManager("part")
        for each in _PASSES:
            passes.add_pass(each)
        passes.finalize()
        return [passes]


def make_callable(function: Callable[..., Any], *, inline: bool) -> None:
    """Compiled code may then call the function, with all its arguments by position."""

    @cache
    def translated(arguments: tuple[Any, ...]) -> Any:
        flags = compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.nrt, flags.error_model, flags.forceinline = False, "numpy", inline
        contexts = cpu_target.typing_context, cpu_target.target_context
        return compiler.compile_extra(*contexts, function, arguments, None, flags, {}, None, _PartCompiler)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Any, keywords: Any) -> Any:
            return None if keywords else translated(tuple(map(types.unliteral, arguments))).signature

    @lower_builtin(function, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        part = translated(signature.args)
        context.add_linking_libs([part.library])
        return context.call_internal(builder, part.fndesc, signature, arguments)

    infer_global(function, types.Function(Typing))
