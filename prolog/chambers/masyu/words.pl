:- module(masyu_words,
          [ command//1                  % -Command
          ]).
:- use_module(library(dcg/basics), [digits//1]).
:- use_module(library(lists), [append/3]).

/** <module> What may be said in a wizard's circle

A command is `look`, `help`, `check` or do(Actions). An action is one of
walk(Direction, Steps), back(Steps), cast(Spell), plan(Spell, Cell),
unplan(Cell) and stroke(Tool, Cell, Walks), where Tool is `draw`, `mark` or `erase`.
*/

:- meta_predicate some(3, -, ?, ?).

%!  command(-Command)// is nondet.

command(look) --> one_of([look, l, map, board, mana]).
command(look) --> one_of([look, examine, x]), maybe([at]), maybe([the]), one_of([stones, circle]).
command(look) --> [count], maybe([the]), [stones] | [how, much, mana].
command(help) --> one_of([help, rules, spells]).
command(help) --> [cast], maybe([a]), maybe([spell]).
command(help) --> one_of([solve, close, finish, complete]), maybe([the]), one_of([circle, puzzle]).
command(help) -->
    one_of([look, examine, x]), maybe([at]), maybe([the]), one_of([fire, ice, neutral, chalk]),
    maybe([stone, stones]).
command(check) --> [check].
command(do(Actions)) --> some(actions, Actions).

% Each phrase is read once, so that a long line with a slip at its end fails at once.
some(Phrase, Items) -->
    call(Phrase, First),
    !,
    (   some(Phrase, Rest)
    ->  { append(First, Rest, Items) }
    ;   { Items = First }
    ).

actions([stroke(Tool, Cell, Walks)]) --> tool(Tool), maybe([from]), cell(Cell), some(walks, Walks).
actions([plan(Spell, Cell)]) --> maybe([plan, cast]), spell(Spell), maybe([at, on]), cell(Cell).
actions([unplan(Cell)]) --> [unplan], cell(Cell).
actions([cast(Spell)]) --> maybe([cast]), spell(Spell), ( maybe([the, this]), [stone] | [] ).
actions([back(Steps)]) --> maybe([go, step]), one_of([back, b]), steps(Steps).
actions(Walks) --> maybe([go, walk, step, move]), walks(Walks).

walks([walk(Direction, Steps)]) --> direction(Direction), steps(Steps).
walks([walk(Direction, Steps)]) --> count(Steps), direction(Direction).
walks(Walks) -->
    [Word],
    { atom(Word),
      atom_codes(Word, Codes),
      phrase(some(shorthand, Walks), Codes)
    }.

% One word for a whole stretch, such as eessw or e2s2w.
shorthand([walk(Direction, Steps)]) -->
    [Code],
    { char_code(Letter, Code),
      direction_words(Direction, [Letter|_])
    },
    digits(Digits),
    {   Digits == []
    ->  Steps = 1
    ;   number_codes(Steps, Digits),
        Steps > 0
    }.

direction(Direction) -->
    { direction_words(Direction, Words) },
    one_of(Words).

direction_words(north, [n, north, up]).
direction_words(east, [e, east, right]).
direction_words(south, [s, south, down]).
direction_words(west, [w, west, left]).

tool(Tool) --> [Tool], { memberchk(Tool, [draw, mark, erase]) }.

spell(fireball) --> one_of([fireball, fire]).
spell(freeze) --> one_of([freeze, ice]).

cell(Row-Column) --> [Row, Column], { integer(Row), integer(Column) }.

steps(Steps) --> count(Steps).
steps(2) --> [twice].
steps(1) --> [].

count(Count) --> [Count], { integer(Count), Count > 0 }.

one_of(Words) --> [Word], { memberchk(Word, Words) }.

maybe(Words) --> one_of(Words).
maybe(_) --> [].
