:- module(server_http,
          [ listen/3,                   % +Host, ?Port, :Handler
            request_text/3,             % +Request, +MaxBytes, -Text
            refuse/3                    % +Status, +Format, +Arguments
          ]).
:- use_module(library(http/http_header), [http_read_request/2]).
:- use_module(library(http/http_stream), [http_chunked_open/3, stream_range_open/3]).
:- use_module(library(socket),
              [ tcp_accept/3, tcp_bind/2, tcp_close_socket/1, tcp_listen/2, tcp_open_socket/3,
                tcp_setopt/2, tcp_socket/1
              ]).
:- use_module('../support/json_text', [json_text/2]).
:- use_module('../support/text_bytes', [text_utf8/2, utf8_text/2]).

/** <module> Connections, bodies and replies

Each connection has a thread of its own, so neither a slow game nor an idle
client holds up another. That, and JSON for every error, is why the library's
pool of workers is not used; the library still parses the requests.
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
    % Or a planner would inherit the socket, and hold the port after the server is killed.
    tcp_open_socket(Socket, Stream, _),
    set_stream(Stream, close_on_exec(true)),
    thread_create(accept_for_ever(Socket, Handler), _, [detached(true)]).

cannot_listen(Code, Cause, Host, Port) :-
    (   downcase_atom(Code, eaddrinuse)
    ->  format(string(Message), "port ~w is in use. Stop what uses it, or choose another", [Port])
    ;   format(string(Message), "cannot listen on ~w:~w (~w)", [Host, Port, Cause])
    ),
    throw(echoes_error(input, Message)).

accept_for_ever(Socket, Handler) :-
    repeat,
    % With no file handle or thread to spare, wait for a connection to end.
    catch(accept(Socket, Handler), error(_, _), sleep(0.1)),
    fail.

accept(Socket, Handler) :-
    tcp_accept(Socket, Client, _),
    catch(thread_create(serve(Client, Handler), _, [detached(true)]),
          Error,
          ( tcp_close_socket(Client), throw(Error) )).

serve(Client, Handler) :-
    setup_call_cleanup(tcp_open_socket(Client, In, Out),
                       catch(converse(Client, In, Out, Handler), error(_, _), true),
                       ( close(Out, [force(true)]), close(In, [force(true)]) )).

% Backtracking frees all that a request has used.
converse(Client, In, Out, Handler) :-
    tcp_setopt(Client, nodelay),
    stalled_seconds(Stalled),
    set_stream(Out, timeout(Stalled)),
    repeat,
    \+ ( request_begins(In),
         exchange(In, Out, Handler)
       ),
    !.

request_begins(In) :-
    idle_seconds(Idle),
    set_stream(In, timeout(Idle)),
    \+ at_end_of_stream(In),
    stalled_seconds(Stalled),
    set_stream(In, timeout(Stalled)).

% True if the connection can carry another request.
exchange(In, Out, Handler) :-
    catch(( read_head(In, Head),
            Request = [body(In, Out, Read)|Head],
            once(call(Handler, Request, Status, Json))
          ),
          refused(Status, Message),
          ( json_text(_{error: Message}, Json),
            Request = []
          )),
    (   reusable(Request, Read)
    ->  send(Out, Request, Status, Json, 'keep-alive')
    ;   send(Out, Request, Status, Json, close),
        discard_input(In, Out),
        fail
    ).

read_head(In, Head) :-
    max_head_bytes(Max),
    setup_call_cleanup(stream_range_open(In, Limited, [size(Max)]),
                       read_limited_head(Limited, Max, Head),
                       close(Limited)).

read_limited_head(Limited, Max, Head) :-
    % A buffer would swallow the start of the body.
    set_stream(Limited, buffer(false)),
    (   catch(http_read_request(Limited, Head), error(_, _), fail),
        is_list(Head),
        byte_count(Limited, Bytes),
        Bytes < Max
    ->  true
    ;   refuse(400, "this is not an HTTP request with a head of at most ~D bytes", [Max])
    ).

% After a large body the thread had better end, and give its memory back.
reusable(Request, Read) :-
    memberchk(http_version(1-1), Request),
    \+ ( memberchk(connection(Wish), Request), downcase_atom(Wish, close) ),
    \+ ( var(Read), has_body(Request) ),
    \+ ( memberchk(content_length(Length), Request), Length > 100_000 ).

has_body(Request) :-
    (   memberchk(content_length(Length), Request)
    ->  Length \== 0
    ;   memberchk(transfer_encoding(_), Request)
    ).

send(Out, Request, Status, Json, Connection) :-
    text_utf8(Json, Bytes),
    string_length(Bytes, Length),
    reason(Status, Reason),
    format(Out, "HTTP/1.1 ~d ~w\r\nContent-Type: application/json; charset=utf-8\r\n\c
                 Content-Length: ~d\r\nCache-Control: no-store\r\nConnection: ~w\r\n\r\n",
           [Status, Reason, Length, Connection]),
    (   memberchk(method(head), Request)
    ->  true
    ;   write(Out, Bytes)
    ),
    flush_output(Out).

reason(200, 'OK').
reason(201, 'Created').
reason(400, 'Bad Request').
reason(403, 'Forbidden').
reason(404, 'Not Found').
reason(405, 'Method Not Allowed').
reason(413, 'Content Too Large').
reason(422, 'Unprocessable Content').
reason(500, 'Internal Server Error').
reason(507, 'Insufficient Storage').

% Closing on unread input resets the connection, and the client would never see why it was
% refused. So read on for a while, and keep none of it.
discard_input(In, Out) :-
    close(Out),
    set_stream(In, timeout(2)),
    setup_call_cleanup(open_null_stream(Null),
                       copy_stream_data(In, Null, 100 000 000),
                       close(Null)).

%!  request_text(+Request, +MaxBytes, -Text:string) is det.
%
%   Text is the body of Request, which must be UTF-8 of at most MaxBytes.

request_text(Request, MaxBytes, Text) :-
    (   catch(body_bytes(Request, MaxBytes, Bytes), error(_, _), fail)
    ->  true
    ;   refuse(400, "the body is not as long as the request says", [])
    ),
    (   utf8_text(Bytes, Text)
    ->  true
    ;   refuse(400, "the body is not valid UTF-8", [])
    ).

body_bytes(Request, MaxBytes, Bytes) :-
    memberchk(body(In, Out, read), Request),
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

invite_body(Request, Out) :-
    (   memberchk(expect(_), Request)
    ->  format(Out, "HTTP/1.1 100 Continue\r\n\r\n", []),
        flush_output(Out)
    ;   true
    ).

%!  refuse(+Status, +Format, +Arguments) is det.
%
%   Abandon the request, and answer it with an error.

refuse(Status, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(refused(Status, Message)).
