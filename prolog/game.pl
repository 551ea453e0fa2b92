:- module(game,
          [ start/0,
            start/1,                    % +Options
            hunt/0,
            hunt/1,                     % +Options
            play/1,                     % +Text
            look/0, inventory/0, map/0, hint/0, plan/0, pddl/0,
            go/1, take/1, drop/1, examine/1, wait/0, perform_ritual/0,
            undo/0, redo/0, restart/0, save/1, restore/1, saves/0
          ]).
:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module('terminal/loop', [begin_game/1, game_loop/0, play_text/1]).
:- use_module('terminal/screen', [printable/2]).

/** <module> Echoes of the Labyrinth, in swipl

    ?- [game].
    ?- start.
    ?- hunt.

The commands are also predicates, for playing at the `?-` prompt. They act on
the game that the loop last played, or else begin a classic one.
*/

:- meta_predicate run(0).

%!  start is det.
%!  start(+Options:list) is det.
%
%   Begin a game and read commands until `quit`, Ctrl-D or Ctrl-C. Options
%   are world(NameOrPath), planner(pyperplan or none), search(Name),
%   heuristic(Name), warden(Name), think(Nodes) and reveal(Boolean).
%   Bad ones get a message.

start :-
    start([]).

start(Options) :-
    run(( options_dict(Options, Dict), begin_game(Dict) )).

%!  hunt is det.
%!  hunt(+Options:list) is det.
%
%   Begin a hunt. Options are those of start/1, and seed(Number or today),
%   difficulty(easy, normal or hard) and rooms(Count).

hunt :-
    hunt([]).

hunt(Options) :-
    run(( options_dict(Options, All),
          dict_pairs(All, _, Pairs),
          partition(of_the_dungeon, Pairs, Own, Others),
          dict_pairs(Choice, hunt, Own),
          dict_pairs(Dict, options, [hunt-Choice|Others]),
          begin_game(Dict)
        )).

of_the_dungeon(Key-_) :-
    memberchk(Key, [seed, difficulty, rooms]).

run(Begin) :-
    catch(( Begin, game_loop ),
          echoes_error(_, Message),
          ( printable(Message, Shown), print_message(error, format("~w", [Shown])) )).

options_dict(Options, Dict) :-
    (   is_list(Options),
        ground(Options),
        maplist(option_pair, Options, Pairs)
    ->  sort(1, @<, Pairs, Unique),
        dict_pairs(Dict, options, Unique)
    ;   throw(echoes_error(input, "options are a list such as [world(campaign), heuristic(hff)]"))
    ).

option_pair(Option, Key-Json) :-
    (   Option = (Key = Value)
    ->  atom(Key)
    ;   Option =.. [Key, Value]
    ),
    (   atom(Value),
        \+ memberchk(Value, [true, false])
    ->  atom_string(Value, Json)
    ;   Json = Value
    ).

%!  play(+Text) is det.
%
%   Play any line of English, such as play("take all then go east").

play(Text) :-
    with_argument('', Text).

%!  look is det.
%!  inventory is det.
%!  map is det.
%!  hint is det.
%!  plan is det.
%!  pddl is det.
%!  wait is det.
%!  perform_ritual is det.
%!  undo is det.
%!  redo is det.
%!  restart is det.
%!  saves is det.
%
%   As typed in the game's loop.

look :- play_text("look").
inventory :- play_text("inventory").
map :- play_text("map").
hint :- play_text("hint").
plan :- play_text("plan").
pddl :- play_text("pddl").
wait :- play_text("wait").
perform_ritual :- play_text("perform ritual").
undo :- play_text("undo").
redo :- play_text("redo").
restart :- play_text("restart").
saves :- play_text("saves").

%!  go(+Direction) is det.
%!  take(+Item) is det.
%!  drop(+Item) is det.
%!  examine(+Thing) is det.
%!  save(+Name) is det.
%!  restore(+Name) is det.
%
%   As typed in the game's loop.

go(Direction) :- with_argument('go ', Direction).
take(Item) :- with_argument('take ', Item).
drop(Item) :- with_argument('drop ', Item).
examine(Thing) :- with_argument('examine ', Thing).
save(Name) :- with_argument('save ', Name).
restore(Name) :- with_argument('restore ', Name).

with_argument(Verb, Argument) :-
    (   ground(Argument)
    ->  format(string(Line), "~w~w", [Verb, Argument]),
        play_text(Line)
    ;   writeln("To Prolog, a word with a capital letter is a variable. \c
                 Write it in lower case, as in go(east) or take(candle).")
    ).
