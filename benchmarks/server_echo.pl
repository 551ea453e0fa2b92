:- module(server_echo,
          [ serve_echo/0
          ]).
:- use_module(library(http/http_json), [http_read_json_dict/2, reply_json_dict/2]).
:- use_module(library(http/thread_httpd), [http_server/2]).

/** <module> The peer in server.py: SWI-Prolog's own server, sending back the JSON it gets
*/

%!  serve_echo is det.
%
%   Serve on the port given as the argument, until the input ends.

serve_echo :-
    current_prolog_flag(argv, [Argument]),
    atom_number(Argument, Port),
    http_server(echo, [port('127.0.0.1':Port), silent(true)]),
    prompt(_, ''),
    read_string(user_input, _, _).

echo(Request) :-
    http_read_json_dict(Request, Json),
    reply_json_dict(Json, [width(0)]).
