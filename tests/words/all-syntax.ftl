### All of Fluent's syntax, as a translator might write it. The test reads it as Spanish.

## Terms and attributes

-pawn = { $case ->
   *[one] peón
    [many] peones
    }
    .gender = m
-unset = { $missing }
term = { -pawn }, { -pawn(case: "many") }, { -unset }
gendered = { -pawn.gender ->
    [f] la
   *[m] el
    } { -pawn }
# Nothing here is indented.
square = casilla
.gender = f
.to = a la casilla
only-attribute =
    .label = etiqueta
attribute = { square.to }, { only-attribute.label }
form = { FORM($x, "gender") ->
[f] una
*[other] un
} { $x }
braces =
{ "{" }{
$n
}{ "}" }

## Numbers

variants = { $n ->
[0] ninguno
[2.50] dos y medio
[-1] menos uno
[one] uno
[1] nunca
*[other] { $n } otros
}
whole = { NUMBER($n, maximumFractionDigits: 0) ->
    [one] { NUMBER($n, maximumFractionDigits: 0) } punto
   *[other] { NUMBER($n, maximumFractionDigits: 0) } puntos
}
exact = { NUMBER($n) ->
    [2.5] justo
   *[other] otro
}
digits = { NUMBER($n, maximumFractionDigits: 2) }; { NUMBER($n, minimumFractionDigits: 4) }
padded = { NUMBER($n, minimumIntegerDigits: 2, useGrouping: "false") }
word = { $x ->
    [1] número
    [yes] sí
    [constructor] nunca
   *[other] palabra
}
person = { $person ->
    [you] tú
   *[they] ellos
}

## Text

literals = { "  " }{ "\"\\\u00E9\U01F600" }{ "\u000A" }{ 1.50 }{ { "!" } }
lines =
    Una

      dos
    { "*" } tres
list-and = { $first } más { $last }
lists = { CAPITAL(AND($x)) }; { OR($x) }; { JOIN($x, "/") }; { $x }
list-or = { $first } { $initial ->
    [8] u
   *[other] o
} { $last }
