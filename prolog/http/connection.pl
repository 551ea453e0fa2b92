:- module(server_http,
          [ listen/3,                   % +Host, ?Port, :Handler
            request_text/3,             % +Request, +MaxBytes, -Text
            refuse/3                    % +Status, +Format, +Arguments
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(http/http_stream), [http_chunked_open/3, stream_range_open/3]).
:- use_module(library(http/http_wrapper), [http_send_header/1]).
:- use_module(library(http/thread_httpd),
              [http_add_worker/2, http_enough_workers/3, http_server/2]).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).
:- use_module(library(socket),
              [ tcp_bind/2, tcp_close_socket/1, tcp_listen/2, tcp_open_socket/3, tcp_setopt/2,
                tcp_socket/1
              ]).
:- use_module('../support/json_text', [json_text/2]).
:- use_module('../support/text_bytes', [utf8_text/2]).

/** <module> SWI-Prolog's HTTP server, with limits

The library accepts, parses, keeps alive and replies. Each addition here says
what goes wrong without it, and has a test in `tests/server/`.
*/

:- meta_predicate listen(+, ?, 3).

max_head_bytes(16384).
idle_seconds(120).
stalled_seconds(10).

%!  listen(+Host, ?Port, :Handler) is det.
%
%   Serve in the background: call(Handler, Request, Status, Json) answers each
%   request with a line of JSON.
%
%   @throws echoes_error(input, Message) if the address cannot be had.

listen(Host, Port, Handler) :-
    tcp_socket(Socket),
    tcp_setopt(Socket, reuseaddr),
    catch(tcp_bind(Socket, Host:Port),
          error(socket_error(Code, Cause), _),
          ( tcp_close_socket(Socket),
            cannot_listen(Code, Cause, Host, Port)
          )),
    tcp_listen(Socket, 512),
    % A planner would inherit the library's socket, and hold the port after the server is killed.
    tcp_open_socket(Socket, Stream, _),
    set_stream(Stream, close_on_exec(true)),
    wrap_predicate(http_header:http_read_request(In, Head), limited, Read,
                   server_http:read_head(Read, In, Head)),
    wrap_predicate(httpd_wrapper:http_wrapper(_, _, _, Connection, _), kept, Answer,
                   server_http:until_closed(Answer, Connection)),
    http_server(exchange(Handler), [port(Host:Port), tcp_socket(Socket), workers(1), silent(true)]).

cannot_listen(Code, Cause, Host, Port) :-
    (   downcase_atom(Code, eaddrinuse)
    ->  format(string(Message), "port ~w is in use. Stop what uses it, or choose another", [Port])
    ;   format(string(Message), "cannot listen on ~w:~w (~w)", [Host, Port, Cause])
    ),
    throw(echoes_error(input, Message)).

:- multifile http:schedule_workers/1, thread_httpd:open_client_hook/6, thread_httpd:message_level/2.

% An idle client or a slow game holds a worker, so the pool grows as soon as one more is needed.
http:schedule_workers(Need) :-
    get_dict(port, Need, Port),
    http_add_worker(Port, [max_idle_time(5)]).

% Without `nodelay`, a reply of over 4 KB takes 48 ms. Clients that came together have all counted
% on the same free worker, so the need is judged again. Then the library opens the connection.
thread_httpd:open_client_hook(tcp_client(Socket, server_http:_, Peer), _, _, _, _, Options) :-
    tcp_setopt(Socket, nodelay),
    memberchk(queue(Queue), Options),
    http_enough_workers(Queue, accept, Peer),
    fail.

% A client that goes away is no news.
thread_httpd:message_level(error(socket_error(_, _), _), silent).
thread_httpd:message_level(error(timeout_error(_, _), _), silent).

:- public read_head/3, until_closed/2.

% The library queues a kept connection again after each request, and a worker that waits gives back
% its memory. With the 200 clients of `benchmarks/server.py`, that costs a third of the CPU.
until_closed(Answer, Connection) :-
    repeat,
    ( Answer -> true ; !, fail ),
    \+ downcase_atom(Connection, 'keep-alive'),
    !.

% The library reads a head of any size, and answers a bad one with a page that names this machine.
read_head(call(Wrapped), In, Head) :-
    idle_seconds(Idle),
    set_stream(In, timeout(Idle)),
    (   catch(at_end_of_stream(In), error(_, _), true)
    ->  Head = end_of_file
    ;   stalled_seconds(Stalled),
        set_stream(In, timeout(Stalled)),
        max_head_bytes(Max),
        compound_name_arity(Wrapped, Read, _),
        setup_call_cleanup(stream_range_open(In, Limited, [size(Max)]),
                           read_within(Read, Limited, Max, Fields),
                           close(Limited))
    ->  Head = [input(In)|Fields]
    ;   Head = [input(In), method(get), path(/), malformed]
    ).

read_within(Read, Limited, Max, Fields) :-
    set_stream(Limited, buffer(false)),     % a buffer would swallow the start of the body
    compound_name_arguments(Goal, Read, [Limited, [input(_)|Fields]]),
    catch(Goal, error(_, _), fail),
    byte_count(Limited, Bytes),
    Bytes < Max.

exchange(Handler, Head) :-
    Body = body(unread),
    catch(( well_formed(Head),
            call(Handler, [Body|Head], Status, Json),
            Fields = []
          ),
          refused(Code, Fields, Message),
          ( Status = Code, json_text(_{error: Message}, Json) )),
    (   Body == body(unread),
        unread_bytes(Head, Count)
    ->  discard_input(Head, Count),
        http_send_header(connection(close))
    ;   true
    ),
    Type = 'application/json; charset=utf-8',
    maplist(http_send_header,           % as terms: printed fields would be parsed again
            [status(Status), cache_control('no-store'), content_type(Type)|Fields]),
    write('\n\n'),
    write(Json).

well_formed(Head) :-
    (   memberchk(malformed, Head)
    ->  max_head_bytes(Max),
        refuse(400, "this is not an HTTP request with a head of at most ~D bytes", [Max])
    ;   true
    ).

unread_bytes(Head, Count) :-
    Most = 100_000_000,
    (   ( memberchk(transfer_encoding(_), Head) ; memberchk(malformed, Head) )
    ->  Count = Most
    ;   memberchk(content_length(Length), Head),
        Length \== 0,
        Count is max(0, min(Length, Most))
    ).

% Closing on unread input resets the connection, and the client would never see why it was
% refused. So read on while it flows, and keep none of it.
discard_input(Head, Count) :-
    memberchk(input(In), Head),
    set_stream(In, timeout(0.5)),
    setup_call_cleanup(open_null_stream(Null),
                       catch(copy_stream_data(In, Null, Count), error(_, _), true),
                       close(Null)).

%!  request_text(+Request, +MaxBytes, -Text:string) is det.
%
%   Text is the body of Request, which must be UTF-8 of at most MaxBytes. The
%   library's readers have no limit, and let any bytes pass for UTF-8.

request_text(Request, MaxBytes, Text) :-
    (   catch(body_bytes(Request, MaxBytes, Bytes), error(_, _), fail)
    ->  Request = [Body|_],
        nb_setarg(1, Body, read)        % which a refusal must not undo
    ;   refuse(400, "the body is not as long as the request says", [])
    ),
    (   utf8_text(Bytes, Text)
    ->  true
    ;   refuse(400, "the body is not valid UTF-8", [])
    ).

body_bytes(Request, MaxBytes, Bytes) :-
    memberchk(pool(client(_, _, In, Out)), Request),
    (   memberchk(transfer_encoding(_), Request)
    ->  invite_body(Request, Out),
        Enough is MaxBytes + 1,
        setup_call_cleanup(http_chunked_open(In, Chunks, []),
                           read_string(Chunks, Enough, Bytes),
                           close(Chunks)),
        string_length(Bytes, Length),
        within(Length, MaxBytes)
    ;   memberchk(content_length(Length), Request)
    ->  within(Length, MaxBytes),
        invite_body(Request, Out),
        read_string(In, Length, Bytes),
        string_length(Bytes, Length)
    ;   Bytes = ""
    ).

within(Length, MaxBytes) :-
    (   Length =< MaxBytes
    ->  true
    ;   refuse(413, "the body is larger than the limit of ~D bytes", [MaxBytes])
    ).

% The library ignores `Expect`, and curl would wait a second before it sent a large body.
invite_body(Request, Out) :-
    (   memberchk(expect(_), Request)
    ->  format(Out, "HTTP/1.1 100 Continue\r\n\r\n", []),
        flush_output(Out)
    ;   true
    ).

%!  refuse(+Status, +Format, +Arguments) is det.
%
%   Abandon the request, and answer it with an error. Status may be Code-Fields,
%   with more header fields as Name(Value).

refuse(Status, Format, Arguments) :-
    ( Status = Code-Fields -> true ; Code-Fields = Status-[] ),
    format(string(Message), Format, Arguments),
    throw(refused(Code, Fields, Message)).
