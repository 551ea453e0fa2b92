:- module(ask_worker, [ask_each_line/0]).
:- use_module('../../prolog/support/json_text').
:- use_module('../../prolog/support/worker').

:- multifile ui:handler/2.

ui:handler(ask, ask_worker:request).

request(ask, Request, _{text: Text}) :-
    get_dict(text, Request, Line),
    ask(Line, Text).

ask(Line, Text) :-
    text_json(Line, Json),
    worker_request(planner(Json.request.heuristic), Json.request, Json.seconds, Reply),
    (   Reply = fault(Kind, Message)
    ->  json_text(_{fault:Kind, message:Message}, Text)
    ;   Reply = ok(Answer),
        json_text(Answer, Text)
    ).

ask_each_line :-
    prompt(_, ''),
    read_line_to_string(user_input, Line),
    (   Line == end_of_file
    ->  true
    ;   ask(Line, Text),
        writeln(Text),
        flush_output,
        ask_each_line
    ).
