:- module(games,
          [ add_game/3,                 % +Session, +Entry, -Id
            with_game/2,                % +Id, :Goal
            update_game/4,              % +Id, :Goal, -Session, -Entry
            remove_game/1               % +Id
          ]).
:- use_module(cells, [put_cell/3]).
:- use_module(session, [release_session/1]).
:- autoload(library(crypto), [crypto_n_random_bytes/2, hex_bytes/2]).

/** <module> The live games of this process

Each game has its own lock, so its commands apply one at a time and a slow
one holds up no other.
*/

:- meta_predicate
    with_game(+, 2),
    update_game(+, 3, -, -).

:- dynamic game/3.                      % Id, Mutex, a trie that holds Session-Entry

%!  add_game(+Session, +Entry, -Id:atom) is det.
%
%   Session, whose latest reply is Entry, is live under an unguessable Id.

add_game(Session, Entry, Id) :-
    crypto_n_random_bytes(16, Bytes),
    hex_bytes(Id, Bytes),
    mutex_create(Mutex),
    trie_new(Box),
    trie_insert(Box, game, Session-Entry),
    assertz(game(Id, Mutex, Box)).

%!  with_game(+Id, :Goal) is det.
%
%   Run call(Goal, Session, Entry) while no command is changing the game.

with_game(Id, Goal) :-
    locked(Id, Box, ( trie_lookup(Box, game, Session-Entry), call(Goal, Session, Entry) )).

%!  update_game(+Id, :Goal, -Session, -Entry) is det.
%
%   Replace the game by the result of call(Goal, Session0, Session, Entry).

update_game(Id, Goal, Session, Entry) :-
    locked(Id, Box,
           ( trie_lookup(Box, game, Session0-_),
             call(Goal, Session0, Session, Entry),
             put_cell(Box, game, Session-Entry)
           )).

%!  remove_game(+Id) is det.
%
%   The game is no longer live, and its memory is freed.

remove_game(Id) :-
    locked(Id, Box,
           ( retractall(game(Id, _, _)),
             trie_lookup(Box, game, Session-_),
             release_session(Session),
             trie_destroy(Box)
           )).

:- meta_predicate locked(+, -, 0).

% The game may have been removed while this thread waited for its lock.
locked(Id, Box, Goal) :-
    live(Id, Mutex, Box),
    with_mutex(Mutex, ( live(Id, Mutex, Box), Goal )).

live(Id, Mutex, Box) :-
    (   game(Id, Mutex, Box)
    ->  true
    ;   throw(echoes_error(unknown, "there is no such game"))
    ).
