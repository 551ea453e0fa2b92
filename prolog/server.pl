:- module(server,
          [ server/1,                   % +Port
            server/2,                   % +Port, +Host
            serve/0
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(socket), [gethostname/1]).
:- use_module(library(uri), [uri_components/2]).
:- use_module(ui, [ui_reply/2]).
:- use_module('session/games', [games_in_memory/1, keep_games_on_disk/0]).
:- use_module('http/connection', [listen/3, refuse/3, request_text/3]).
:- use_module('support/json_text', [json_text/2, text_json/2]).
:- autoload('assistant/service', [clue_reply/2]).

/** <module> The HTTP server: routes, status codes and limits

    ?- [server].
    ?- server(8000).

docs/http.md describes the routes.
*/

max_body_bytes(400_000).
max_upload_bytes(4_000_000).

%!  server(+Port) is semidet.
%!  server(+Port, +Host) is semidet.
%
%   Serve in the background, on the loopback interface unless Host is given.
%   If the address cannot be had, say why and fail.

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
    keep_games_on_disk,
    catch(listen(Host, Port, answer(Host)),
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
    ( memberchk(json, Flags) -> print_address(Host, Port) ; true ),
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

answer(Host, Request, Status, Json) :-
    check_caller(Host, Request),
    request_action(Request, Action),
    (   catch(act(Action, Request, Status, Json), Error, refuse_for(Error))
    ->  true
    ;   refuse_for(goal_failed(Action, server))
    ).

request_action(Request, Action) :-
    memberchk(method(Method), Request),
    memberchk(path(Path), Request),
    split_string(Path, "/", "", [_|Parts]),
    (   route(Parts, Method, Action)
    ->  true
    ;   route(Parts, _, _)
    ->  refuse(405, "this route does not take that method", [])
    ;   refuse(404, "there is no such route. To start a game: POST /games", [])
    ).

route(["health"],                  get,    health).
route(["health"],                  head,   health).
route(["games"],                   post,   new).
route(["games", Id],               get,    game("view", Id)).
route(["games", Id],               delete, game("close", Id)).
route(["games", Id, "commands"],   post,   command("send", Id)).
route(["games", Id, "scene"],      get,    game("scene", Id)).
route(["games", Id, "scene"],      post,   command("send_scene", Id)).
route(["games", Id, "save"],       get,    game("export", Id)).
route(["games", Id, "transcript"], get,    game("transcript", Id)).
route(["clue"],                    post,   clue).

act(health, _, 200, Json) :-
    games_in_memory(Count),
    json_text(_{status: ok, games_in_memory: Count}, Json).
act(new, Request, 201, Json) :-
    options_body(Request, Options),
    put_dict(confined, Options, true, Confined),
    ui_reply(_{op: "new", options: Confined}, Json).
act(game(Op, Id), _, 200, Json) :-
    ui_reply(_{op: Op, id: Id}, Json).
act(command(Op, Id), Request, 200, Json) :-
    object_body(Request, Body),
    (   get_dict(text, Body, Text),
        string(Text)
    ->  put_dict(_{op: Op, id: Id}, Body, Message),
        ui_reply(Message, Json)
    ;   refuse(400, "the body needs a string, as in {\"text\": \"go east\"}", [])
    ).
act(clue, Request, 200, Json) :-
    object_body(Request, Body),
    clue_reply(Body, Reply),
    json_text(Reply, Json).

object_body(Request, Object) :-
    max_body_bytes(Max),
    request_text(Request, Max, Text),
    text_object(Text, Object).

% Parsing takes fifty times a body's size in memory, so only an upload may be large.
options_body(Request, Options) :-
    max_upload_bytes(MaxUpload),
    max_body_bytes(Max),
    request_text(Request, MaxUpload, Text),
    string_length(Text, Length),
    (   Length =:= 0
    ->  Options = _{}
    ;   Length > Max,
        \+ sub_atom_icasechk(Text, _, '"world_text"'),
        \+ sub_atom_icasechk(Text, _, '"save"')
    ->  refuse(413, "only a world's text or a save may be larger than ~D bytes", [Max])
    ;   text_object(Text, Options)
    ).

text_object(Text, Object) :-
    text_json(Text, Object),
    (   is_dict(Object)
    ->  true
    ;   refuse(400, "the body must be a JSON object", [])
    ).

refuse_for(Error) :-
    (   Error = echoes_error(Kind, Message),
        kind_status(Kind, Status)
    ->  refuse(Status, "~w", [Message])
    ;   Error = error(resource_error(_), _)
    ->  refuse(422, "the request needs more memory than the server allows", [])
    ;   ( Error = error(_, _) ; Error = goal_failed(_, _) )
    ->  print_message(error, Error),
        refuse(500, "the server met a fault of its own, which its log describes", [])
    ;   throw(Error)
    ).

kind_status(input,   400).
kind_status(unknown, 404).
kind_status(limit,   422).
kind_status(storage, 507).

% A web page of another site can make a browser call this server. Its Origin gives it away, and
% so does the Host if it has pointed a name of its own at this machine.
check_caller(Host, Request) :-
    (   findall(Named, member(host(Named), Request), [Name0]),
        downcase_atom(Name0, Name),
        own_name(Host, Name)
    ->  true
    ;   refuse(403, "the Host header does not name this server", [])
    ),
    (   forall(member(origin(Origin), Request), own_origin(Origin, Name))
    ->  true
    ;   refuse(403, "requests from pages of other sites are refused", [])
    ).

own_name(_, Name) :-
    loopback(Name).
own_name(Host, Name) :-
    \+ loopback(Host),
    (   downcase_atom(Host, Name)
    ;   gethostname(Machine),
        downcase_atom(Machine, Name)
    ;   split_string(Name, "", "0123456789.", [""])
    ).

own_origin(Origin, Name) :-
    uri_components(Origin, uri_components(_, Authority, _, _, _)),
    nonvar(Authority),
    downcase_atom(Authority, Site),
    ( loopback(Own) ; Own = Name ),
    (   Site == Own
    ;   atom_concat(Own, :, BeforePort),
        atom_concat(BeforePort, Port, Site),
        atom_number(Port, _)
    ).

loopback(localhost).
loopback('127.0.0.1').
loopback('[::1]').
