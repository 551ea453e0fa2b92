:- module(ui,
          [ ui_reply/2,                 % +Request, -Json
            ui_text/2,                  % +Text, -Json
            ui_pipe/0,
            error_fault/2               % +Error, -Fault
          ]).
:- use_module('support/json_text', [json_text/2, python_json/2]).
:- autoload('requests/clue', [clue_request/3]).
:- autoload('requests/embedding', [embedding_request/3]).
:- autoload('requests/game', [game_request/3]).
:- autoload('requests/lab', [lab_request/3]).
:- autoload('requests/masyu', [masyu_request/3]).
:- autoload('requests/page', [page_request/3]).
:- autoload('requests/world', [world_request/3]).
:- autoload('requests/wumpus', [wumpus_request/3]).
:- autoload('assistant/service', [clue_reply/2]).

/** <module> The one dispatcher of requests, for HTTP, pyswip and pipes

A request is a JSON object with an `op`. Its reply is a JSON object too, or a
fault: `{"fault": Kind, "error": Message}`, perhaps with a `line`. The kinds are
`input`, `unknown`, `limit`, `storage` and `internal`.

Each part is loaded by its first request. Some read files by their path, so the
server never takes an `op` from its caller: its routes name the few that it offers.
*/

%   call(Handler, Op, Request, Reply) gives a dict, or a string of finished JSON.
:- multifile handler/2.

handler(new,          game_request).
handler(send,         game_request).
handler(restart,      game_request).
handler(fork,         game_request).
handler(view,         game_request).
handler(scene,        game_request).
handler(export,       game_request).
handler(transcript,   game_request).
handler(close,        game_request).
handler(health,       game_request).
handler(dungeon,      game_request).
handler(send_scene,   page_request).
handler(save_as,      page_request).
handler(slots,        page_request).
handler(open_slot,    page_request).
handler(world_check,  world_request).
handler(world_pddl,   world_request).
handler(world_prove,  world_request).
handler(lab_trouble,  lab_request).
handler(lab_effort,   lab_request).
handler(lab_harvest,  lab_request).
handler(wumpus_start, wumpus_request).
handler(wumpus_act,   wumpus_request).
handler(wumpus_sense, wumpus_request).
handler(wumpus_close, wumpus_request).
handler(masyu_walk,   masyu_request).
handler(clue_read,    clue_request).
handler(clue_deal,    clue_request).
handler(clue_open,    clue_request).
handler(clue_move,    clue_request).
handler(clue_knew,    clue_request).
handler(assistant,    assistant_request).
handler(embed,        embedding_request).
handler(be_worker,    embedding_request).

:- public assistant_request/3.

assistant_request(assistant, Request, Reply) :-
    get_dict(request, Request, Wanted),
    clue_reply(Wanted, Reply).

%!  ui_reply(+Request:dict, -Json:string) is det.
%
%   Json answers Request. Whatever it throws is for error_fault/2.

ui_reply(Request, Json) :-
    get_dict(op, Request, Name),
    atom_string(Op, Name),
    (   handler(Op, Handler),
        call(Handler, Op, Request, Reply)
    ->  ( string(Reply) -> Json = Reply ; json_text(Reply, Json) )
    ;   throw(format("the request ~w failed", [Op]))
    ).

%!  ui_text(+Text:string, -Json:string) is det.
%
%   Json is the reply or the fault for the request in Text. Embedded Python
%   calls nothing else.

ui_text(Text, Json) :-
    catch(text_reply(Text, Json), Error, ( error_fault(Error, Fault), json_text(Fault, Json) )).

text_reply(Text, Json) :-
    python_json(Text, Request),
    ui_reply(Request, Json).

%!  ui_pipe is det.
%
%   Answer each line of the input with a line, until the input ends.

ui_pipe :-
    prompt(_, ''),
    set_stream(user_input, encoding(utf8)),
    set_stream(user_output, encoding(utf8)),
    repeat,
    read_string(user_input, "\n", "", End, Line),
    (   End =:= -1
    ->  !
    ;   ui_text(Line, Json),
        writeln(Json),
        flush_output,
        fail
    ).

%!  error_fault(+Error, -Fault:dict) is det.
%
%   Fault is how a caller hears of the exception Error.

error_fault(echoes_error(Kind, Message), _{fault: Kind, error: Message}) :-
    !.
error_fault(log_fault(Line, Message), _{fault: input, error: Message, line: Line}) :-
    !.
error_fault(error(resource_error(_), _), _{fault: limit, error: Message}) :-
    !,
    Message = "the request needs more memory than Prolog allows".
error_fault(Error, _{fault: internal, error: Message}) :-
    message_to_string(Error, Cause),
    string_concat("Prolog error: ", Cause, Message).
