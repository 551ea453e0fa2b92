:- module(echo, [echo/2, size/2, misbehave/2, count/2, meet/2, engines/2]).

echo(Text, Text).

size(Text, Size) :-
    string_length(Text, Length),
    number_string(Length, Size).

misbehave("input", _) :- throw(echoes_error(input, "no such \u00e9p\u00e9e")).
misbehave("limit", _) :- throw(echoes_error(limit, "too many games")).
misbehave("bug", Text) :- atom_length(_, Text).
misbehave("halt", _) :- halt(3).
misbehave("no text", f(x)).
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

engines(_, Text) :-
    statistics(threads, Count),
    number_string(Count, Text).
