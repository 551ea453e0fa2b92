:- module(wumpus_words,
          [ command//1                  % -Command
          ]).

/** <module> What a player may type in the Wumpus cave
*/

:- meta_predicate maybe(//, ?, ?).

%!  command(-Command)// is nondet.
%
%   The words of a player's command.

command(look)         --> one_of([look, l, map]).
command(look)         --> one_of([smell, sniff, listen, feel]).
command(help)         --> one_of([help, rules]).
command(ask(odds))    --> [odds].
command(ask(knows))   --> one_of([knowledge, know]).
command(ask(odds))    --> one_of([is, what, where]), one_of([it, is]), [safe].
command(why(Cell))    --> one_of([why, prove]), cell(Cell).
command(head(Facing)) --> maybe(going), direction(Facing).
command(reach(Cell))  --> maybe(going), maybe(one_of([to])), cell(Cell).
command(reach(1-1))   --> maybe(going), one_of([home, back, retreat]).
command(reach(1-1))   --> going, maybe(one_of([back])), [to], maybe(one_of([the])),
                          one_of([rope, start, entrance, exit]).
command(face(Facing)) --> one_of([face, turn]), direction(Facing).
command(aim(Facing))  --> shooting, direction(Facing).
command(do(shoot))    --> shooting.
command(aim(Facing))  --> hunting, maybe(one_of([to])), maybe(one_of([the])), direction(Facing).
command(unaimed)      --> hunting.
command(unseen(What)) --> one_of([x, examine, look, find]), maybe(one_of([at])), maybe(one_of([the])),
                          feature(What).
command(unseen(rope)) --> ( taking | one_of([pull, untie]) ), maybe(one_of([the])), [rope].
command(unseen(stone)) --> one_of([throw, toss]), maybe(one_of([a, the])), one_of([stone, rock, pebble]),
                          maybe(direction(_)).
command(do(forward))  --> maybe(going), one_of([forward, f, ahead]).
command(do(left))     --> maybe(one_of([turn])), [left].
command(do(right))    --> maybe(one_of([turn])), [right].
command(do(grab))     --> taking, maybe(one_of([the])), maybe(one_of([gold])).
command(do(climb))    --> [climb], maybe(one_of([out, up])).
command(do(stop))     --> [stop].
command(do(stop))     --> [give, up].
command(act(Actions)) --> [act], agent_actions(Actions).

agent_actions([Action|Actions]) -->
    [Action],
    { memberchk(Action, [forward, left, right, grab, shoot, climb]) },
    (   agent_actions(Actions)
    ;   { Actions = [] }
    ).

feature(wumpus) --> one_of([wumpus, stench, monster]).
feature(pit)    --> one_of([pit, pits, breeze]).
feature(gold)   --> one_of([gold, glitter]).
feature(arrow)  --> one_of([arrow, bow]).
feature(rope)   --> [rope].
feature(rock)   --> one_of([wall, walls, rock, floor, ground, ceiling, dark, darkness]).

going --> one_of([go, goto, walk, move, step, run, crawl, creep, sneak]).

shooting --> one_of([shoot, fire]), maybe(one_of([the])), maybe(one_of([arrow])).

hunting --> ( shooting | one_of([kill, attack]) ), maybe(one_of([at])), maybe(one_of([the])), [wumpus].

taking --> one_of([take, grab, get]).
taking --> [pick, up].

direction(north) --> one_of([north, n]).
direction(east)  --> one_of([east, e]).
direction(south) --> one_of([south, s]).
direction(west)  --> one_of([west, w]).

cell(X-Y) --> [X, Y], { integer(X), integer(Y) }.

one_of(Words) --> [Word], { memberchk(Word, Words) }.

maybe(Phrase) --> call(Phrase).
maybe(_)      --> [].
