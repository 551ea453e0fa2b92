:- module(games_lock,
          [ lock_games/2,               % +Host, +Port
            print_server/0
          ]).
:- use_module(library(filesex), [make_directory_path/1]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module('../../support/storage', [data_folder/2]).

/** <module> One server to a data folder

Each server caches its games, so two would drop each other's moves. The
system's lock on `server.lock` dies with its process, however that ends. The
file holds the server's address, and is never deleted.
*/

:- dynamic held/1.                      % the open stream

%!  lock_games(+Host, +Port) is det.
%
%   This process, which serves at Host:Port, is the only server of the data folder.
%
%   @throws echoes_error(input, Message) if there is another.

lock_games(Host, Port) :-
    format(string(Url), "http://~w:~w", [Host, Port]),
    (   held(Stream)
    ->  Outcome = locked(Stream)
    ;   try_lock(Outcome)
    ),
    claim(Outcome, Url).

claim(locked(Stream), Url) :-
    ( held(Stream) -> true ; assertz(held(Stream)) ),
    catch(( seek(Stream, 0, bof, _),
            set_end_of_stream(Stream),
            write(Stream, Url),
            flush_output(Stream)
          ),
          error(_, _),
          true).                        % on a full disk the lock holds without its address
claim(taken(Other), _) :-
    data_folder(games, Folder),
    format(string(Message),
           "the server at ~w already keeps the games in ~w. Use it, stop it, or give this one \c
            another ECHOES_HOME", [Other, Folder]),
    throw(echoes_error(input, Message)).
claim(unwritable, _).                   % then no game can be written either

try_lock(Outcome) :-
    data_folder('server.lock', File),
    file_directory_name(File, Home),
    catch(( make_directory_path(Home),
            open(File, update, Stream, [lock(write), wait(false)]),
            Outcome = locked(Stream)
          ),
          error(Error, _),
          refusal(Error, File, Outcome)).

refusal(Error, File, Outcome) :-
    (   Error = permission_error(lock, _, _)
    ->  read_file_to_string(File, Url, []),
        Outcome = taken(Url)
    ;   Outcome = unwritable
    ).

%!  print_server is det.
%
%   Print the address of the data folder's server, if one is running.

print_server :-
    try_lock(Outcome),
    (   Outcome = taken(Url)
    ->  write(Url)
    ;   true
    ).
