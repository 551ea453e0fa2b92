:- module(server,
          [ server/1,                   % +Port
            server/2,                   % +Port, +Host
            serve/0
          ]).
:- set_prolog_flag(optimise, true).     % which drops the HTTP library's calls of debug/3
:- use_module(ui, [error_fault/2, ui_reply/2]).
:- use_module('http/callers', [check_caller/2, loopback/1]).
:- use_module('http/connection', [listen/3, refuse/3, request_text/3]).
:- use_module('requests/game', []).     % now, or the first player would wait for it
:- use_module('session/games', [keep_games_on_disk/0]).
:- use_module('session/saves/lock', [lock_games/2]).
:- use_module('support/json_text', [json_text/2, text_json/2]).
:- autoload('terminal/program', [run_program/1]).

/** <module> The HTTP server: routes, status codes and limits

    ?- [server].
    ?- server(8000).

docs/http.md describes the routes.
*/

max_body_bytes(400_000).
max_world_length(4_000_000).
max_upload_bytes(32_000_000).           % twice the largest save, which is quoted once more

%!  server(+Port) is semidet.
%!  server(+Port, +Host) is semidet.
%
%   Serve in the background, on the loopback interface unless Host is given.
%   If the address or the data folder cannot be had, say why and fail.

server(Port) :-
    server(Port, '127.0.0.1').

server(Port, Host) :-
    (   loopback(Host)
    ->  true
    ;   format(user_error,
               "Warning: on ~w, anyone who can reach this machine can play, fill its disk and \c
                read its named saves. There is no password.~n", [Host])
    ),
    on_signal(xfsz, _, ignore),         % so that a quota is an error of the write that meets it
    catch(( lock_games(Host, Port), keep_games_on_disk, listen(Host, Port, answer(Host)) ),
          echoes_error(_, Message),
          ( format(user_error, "echoes: ~w~n", [Message]), fail )),
    format(user_error, "The game server is listening on http://~w:~w~n", [Host, Port]).

%!  serve is det.
%
%   What `echoes serve` runs. The arguments are a port, a host, and any of
%   `json`, to print the address as JSON, and `tied`, to end when the input does.

serve :-
    current_prolog_flag(argv, [PortName, Host|Flags]),
    atom_number(PortName, Port),
    on_signal(int, _, stop),
    on_signal(term, _, stop),
    ( server(Port, Host) -> true ; halt(2) ),
    ( memberchk(json, Flags) -> run_program(print_address(Host, Port)) ; true ),
    (   memberchk(tied, Flags)
    ->  prompt(_, ''),
        read_string(user_input, _, _)
    ;   thread_get_message(_)
    ),
    halt.

print_address(Host, Port) :-
    format(string(Url), "http://~w:~w", [Host, Port]),
    json_text(_{url: Url}, Json),
    writeln(Json),
    flush_output.

stop(_Signal) :-
    halt.

% route(Path, Method, Op, Body): all that the network can ask of ui.pl. A game's id is `id`.
route([health],                get,    health,     none).
route([health],                head,   health,     none).
route([games],                 post,   new,        options).
route([games, id],             get,    view,       none).
route([games, id],             delete, close,      none).
route([games, id, commands],   post,   send,       text).
route([games, id, restart],    post,   restart,    none).
route([games, id, forks],      post,   fork,       none).
route([games, id, scene],      get,    scene,      none).
route([games, id, scene],      post,   send_scene, text).
route([games, id, save],       get,    export,     none).
route([games, id, transcript], get,    transcript, none).
route([games, id, slots],      post,   save_as,    text).
route([games, id, restored],   post,   open_slot,  text).
route([games, id, searches],   get,    lab_harvest, none).
route([slots],                 get,    slots,      none).
route([clue],                  post,   assistant,  request).

answer(Host, Request, Status, Json) :-
    check_caller(Host, Request),
    request_route(Request, Op, Id, Body),
    ( memberchk(Op, [new, fork]) -> Status = 201 ; Status = 200 ),
    catch(( body_fields(Body, Request, Fields),
            put_dict(_{op: Op, id: Id}, Fields, Message),
            ui_reply(Message, Json)
          ),
          Error,
          refuse_for(Error)).

request_route(Request, Op, Id, Body) :-
    memberchk(method(Method), Request),
    memberchk(path(Path), Request),
    atomic_list_concat([_|Parts], /, Path),
    ( Parts = [games, Id|Rest] -> Route = [games, id|Rest] ; Route-Id = Parts-null ),
    (   route(Route, Method, Op, Body)
    ->  true
    ;   findall(Name, ( route(Route, Other, _, _), upcase_atom(Other, Name) ), Names),
        Names \== []
    ->  atomic_list_concat(Names, ', ', Allowed),
        refuse(405-[allow(Allowed)], "this route takes only ~w", [Allowed])
    ;   refuse(404, "there is no such route. To start a game: POST /games", [])
    ).

body_fields(none, _, _{}).
body_fields(options, Request, _{options: Confined}) :-
    options_body(Request, Options),
    put_dict(confined, Options, true, Confined).
body_fields(text, Request, Body) :-
    object_body(Request, Body),
    (   get_dict(text, Body, Text),
        string(Text)
    ->  true
    ;   refuse(400, "the body needs a string, as in {\"text\": \"go east\"}", [])
    ).
body_fields(request, Request, _{request: Body}) :-
    object_body(Request, Body).

object_body(Request, Object) :-
    max_body_bytes(Max),
    request_text(Request, Max, Text),
    text_object(Text, Object).

% Parsing takes fifty times a body's size in memory, so only an upload may be large.
options_body(Request, Options) :-
    max_upload_bytes(MaxUpload),
    max_world_length(MaxWorld),
    max_body_bytes(Max),
    request_text(Request, MaxUpload, Text),
    string_length(Text, Length),
    (   Length =:= 0
    ->  Options = _{}
    ;   Length > Max,
        \+ sub_atom_icasechk(Text, _, '"world_text"'),
        \+ sub_atom_icasechk(Text, _, '"save"')
    ->  refuse(413, "only a world's text or a save may be larger than ~D bytes", [Max])
    ;   Length > 2 * MaxWorld,          % quoting may double a text
        \+ sub_atom_icasechk(Text, _, '"save"')
    ->  refuse_world(MaxWorld)
    ;   text_object(Text, Options),
        (   get_dict(world_text, Options, World),
            string(World),
            string_length(World, Size),
            Size > MaxWorld
        ->  refuse_world(MaxWorld)
        ;   true
        )
    ).

refuse_world(Max) :-
    refuse(413, "a world's text is larger than the limit of ~D characters", [Max]).

text_object(Text, Object) :-
    text_json(Text, Object),
    (   is_dict(Object)
    ->  true
    ;   refuse(400, "the body must be a JSON object", [])
    ).

refuse_for(Error) :-
    (   ( Error = refused(_, _, _) ; Error = unwind(_) ; Error == '$aborted' )
    ->  throw(Error)
    ;   error_fault(Error, Fault),
        _{fault: Kind, error: Message} :< Fault,
        kind_status(Kind, Status)
    ->  refuse(Status, "~w", [Message])
    ;   print_message(error, Error),
        refuse(500, "the server met a fault of its own, which its log describes", [])
    ).

kind_status(input,   400).
kind_status(unknown, 404).
kind_status(limit,   422).
kind_status(storage, 507).
