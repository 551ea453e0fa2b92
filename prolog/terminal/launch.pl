:- module(launch,
          [ main/0
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(loop, [begin_game/1, game_loop/0, json_loop/1]).
:- use_module(program, [run_program/1]).
:- use_module('../support/json_text', [text_json/2]).

/** <module> The terminal game as `echoes play` starts it

    swipl -g main -t halt launch.pl -- text|json KEY=VALUE...
*/

%!  main is det.
%
%   Play with the options on the command line. Halts with status 2 on bad ones.

main :-
    run_program(play).

play :-
    current_prolog_flag(argv, [Mode|Arguments]),
    forall(member(Stream, [user_input, user_output, user_error]),
           set_stream(Stream, encoding(utf8))),
    on_signal(int, _, interrupt),
    maplist(option_pair, Arguments, Pairs),
    dict_pairs(Options, options, Pairs),
    run(Mode, Options).

% A line that is not UTF-8 is answered like any other slip.
:- multifile user:message_hook/3.

user:message_hook(io_warning(_, _), warning, _).

% Only a hunt or a puzzle needs the JSON library, which would slow every start.
option_pair(Argument, Key-Value) :-
    once(sub_atom(Argument, Before, 1, After, =)),
    sub_atom(Argument, 0, Before, _, Key),
    sub_string(Argument, _, After, 0, Text),
    (   memberchk(Key, [hunt, puzzle])
    ->  text_json(Text, Value)
    ;   Key == reveal
    ->  atom_string(Value, Text)
    ;   Key == think
    ->  number_string(Value, Text)
    ;   Value = Text
    ).

run(json, Options) :-
    json_loop(Options).
run(text, Options) :-
    begin_game(Options),
    game_loop.

:- public interrupt/1.

interrupt(_) :-
    halt(130).
