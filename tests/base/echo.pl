:- module(echo, []).
:- use_module('../../prolog/ui', []).

:- multifile ui:handler/2.

ui:handler(Op, echo:probe) :-
    memberchk(Op, [echo, size, misbehave, count, meet, engines, loaded]).

probe(Op, Request, _{text: Reply}) :-
    get_dict(text, Request, Text),
    call(Op, Text, Reply).

echo(Text, Text).

size(Text, Size) :-
    string_length(Text, Length),
    number_string(Length, Size).

misbehave("input", _) :- throw(echoes_error(input, "no such \u00e9p\u00e9e")).
misbehave("limit", _) :- throw(echoes_error(limit, "too many games")).
misbehave("bug", Text) :- atom_length(_, Text).
misbehave("halt", _) :- halt(3).
misbehave("line", _) :- throw(log_fault(3, "no such card")).
misbehave("unknown", _) :- throw(echoes_error(unknown, "no such game")).
misbehave("nap", "rested") :- format("napping~n"), flush_output, sleep(0.3).

count(Name, Reply) :-
    atom_string(Key, Name),
    with_mutex(Key, flag(Key, Count, Count + 1)),
    with_output_to(string(Reply), format("~w ~d", [Name, Count])).

% Answers only if two calls are inside Prolog at once.
:- initialization(message_queue_create(_, [alias(meeting)])).

meet(Text, "met") :-
    split_string(Text, " ", "", [Me, Other]),
    thread_send_message(meeting, Me),
    thread_get_message(meeting, Other, [timeout(20)]).

loaded(_, Parts) :-
    include([Part]>>module_property(Part, file(_)),
            [clue_requests, game_requests, world_requests, wumpus_requests, clue_service],
            Parts).

engines(_, Text) :-
    statistics(threads, Count),
    number_string(Count, Text).
