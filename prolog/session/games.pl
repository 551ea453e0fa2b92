:- module(games,
          [ add_game/3,                 % +Session, +Entry, -Id
            with_game/2,                % +Id, :Goal
            update_game/4,              % +Id, :Goal, -Session, -Entry
            remove_game/1,              % +Id
            keep_games_on_disk/0,
            unload_idle_games/1,        % +Seconds
            games_in_memory/1           % -Count
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module('../model/state', [state_ending/2]).
:- use_module(record, [release_session/1, session_state/2]).
:- use_module('../support/cells', [put_cell/3]).
:- autoload(library(crypto), [crypto_n_random_bytes/2, hex_bytes/2]).
:- autoload('saves/journal',
            [ delete_journal/1, extend_journal/4, journal_exists/1, read_journal/4,
              write_journal/4
            ]).

/** <module> The live games of this process

Each game has its own lock, so its commands apply one at a time and a slow
one holds up no other.

In a server the disk holds the games, and memory is only a cache of them. A
game is dropped from it when it is idle, when there are too many, and when
anything goes wrong in the middle of a command.
*/

:- meta_predicate
    with_game(+, 2),
    update_game(+, 3, -, -),
    locked(+, 1).

:- dynamic
    game/3,                             % Id, Mutex, a trie that holds live(Session, Entry, Journal)
    on_disk/0,
    used/3.                             % Id, Stage, Time; the least recent first

idle_seconds(60).

capacity(playing, 500).
capacity(ended, 20).

%!  add_game(+Session, +Entry, -Id:atom) is det.
%
%   Session, whose latest reply is Entry, is live under an unguessable Id.

add_game(Session0, Entry, Id) :-
    crypto_n_random_bytes(16, Bytes),
    hex_bytes(Id, Bytes),
    (   on_disk
    ->  write_journal(Id, Session0, Session, Journal)
    ;   Session-Journal = Session0-none
    ),
    new_box(Id, _, Box),
    put_cell(Box, game, live(Session, Entry, Journal)),
    note_use(Id, Session).

%!  with_game(+Id, :Goal) is det.
%
%   Run call(Goal, Session, Entry) while no command is changing the game.
%
%   @throws echoes_error(unknown, Message) if there is no such game.

with_game(Id, Goal) :-
    locked(Id, read_box(Id, Goal)).

read_box(Id, Goal, Box) :-
    live(Id, Box, live(Session, Entry, _)),
    call(Goal, Session, Entry),
    note_use(Id, Session).

%!  update_game(+Id, :Goal, -Session, -Entry) is det.
%
%   Replace the game by the result of call(Goal, Session0, Session, Entry).

update_game(Id, Goal, Session, Entry) :-
    locked(Id, update_box(Id, Goal, Session, Entry)).

update_box(Id, Goal, Session, Entry, Box) :-
    live(Id, Box, live(Session0, _, Journal0)),
    call(Goal, Session0, Played, Entry),
    (   Journal0 == none
    ->  Session-Journal = Played-none
    ;   extend_journal(Journal0, Played, Session, Journal)
    ),
    put_cell(Box, game, live(Session, Entry, Journal)),
    note_use(Id, Session).

%!  remove_game(+Id) is det.
%
%   The game is gone from memory and from the disk.

remove_game(Id) :-
    locked(Id, remove_box(Id)).

remove_box(Id, Box) :-
    ( on_disk -> delete_journal(Id) ; true ),
    unload(Id, Box).


                /*******************************
                *             LOCKS            *
                *******************************/

% The game may leave memory while this thread waits for its lock.
locked(Id, Goal) :-
    box(Id, Mutex, Box),
    with_mutex(Mutex, guarded(Id, Mutex, Goal, Box, Gone)),
    (   Gone == true
    ->  locked(Id, Goal)
    ;   true
    ).

guarded(Id, Mutex, Goal, Box, Gone) :-
    (   \+ game(Id, Mutex, _)
    ->  Gone = true
    ;   on_disk
    ->  setup_call_catcher_cleanup(true, once(call(Goal, Box)), Catcher,
                                   ( Catcher == exit -> true ; unload(Id, Box) ))
    ;   call(Goal, Box)
    ).

box(Id, Mutex, Box) :-
    (   game(Id, Mutex, Box)
    ->  true
    ;   on_disk,
        journal_exists(Id)
    ->  with_mutex(games, ( game(Id, Mutex, Box) -> true ; new_box(Id, Mutex, Box) ))
    ;   throw(echoes_error(unknown, "there is no such game"))
    ).

new_box(Id, Mutex, Box) :-
    mutex_create(Mutex),
    trie_new(Box),
    assertz(game(Id, Mutex, Box)).

% A box is filled under its own lock, so a long replay holds up no other game.
live(Id, Box, Live) :-
    (   trie_lookup(Box, game, Found)
    ->  Live = Found
    ;   read_journal(Id, Session, Entry, Journal),
        Live = live(Session, Entry, Journal),
        put_cell(Box, game, Live)
    ).

unload(Id, Box) :-
    retractall(used(Id, _, _)),
    retractall(game(Id, _, _)),
    forall(trie_lookup(Box, game, live(Session, _, _)), release_session(Session)),
    trie_destroy(Box).


                /*******************************
                *       MEMORY AS A CACHE      *
                *******************************/

%!  keep_games_on_disk is det.
%
%   From now on every game and command is written before it is answered.

keep_games_on_disk :-
    (   on_disk
    ->  true
    ;   assertz(on_disk),
        thread_create(sweep_for_ever, _, [detached(true)])
    ).

sweep_for_ever :-
    idle_seconds(Seconds),
    repeat,
    sleep(5),
    unload_idle_games(Seconds),
    fail.

%!  unload_idle_games(+Seconds) is det.
%
%   Games on disk that have not been used for Seconds leave memory.

unload_idle_games(Seconds) :-
    get_time(Now),
    forall(( used(Id, _, Then), Now - Then >= Seconds ), ignore(unload_if_free(Id))).

%!  games_in_memory(-Count) is det.
%
%   Count games can be played without reading the disk.

games_in_memory(Count) :-
    aggregate_all(count, game(_, _, _), Count).

note_use(Id, Session) :-
    (   on_disk
    ->  session_state(Session, State),
        ( state_ending(State, none) -> Stage = playing ; Stage = ended ),
        (   retract(used(Id, Before, _)),
            Before == Stage
        ->  true
        ;   make_room(Stage)
        ),
        get_time(Now),
        assertz(used(Id, Stage, Now))
    ;   true
    ).

make_room(Stage) :-
    capacity(Stage, Capacity),
    (   aggregate_all(count, used(_, Stage, _), Count),
        Count >= Capacity,
        used(Id, Stage, _),
        unload_if_free(Id)
    ->  make_room(Stage)
    ;   true
    ).

unload_if_free(Id) :-
    game(Id, Mutex, Box),
    mutex_trylock(Mutex),
    !,
    call_cleanup(once(( game(Id, Mutex, _), unload(Id, Box) )), mutex_unlock(Mutex)).
