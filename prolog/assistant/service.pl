:- module(clue_service,
          [ clue_reply/2                % +Request, -Reply
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(history, [lines_version/2, log_history/3]).
:- use_module(log, [log_banner/1, log_lines/2]).
:- use_module(store,
              [ change_log/4, conflict_report/4, log_position/2, log_text/2,
                new_log/2, stored_game/2, stored_log/2, stored_logs/1 ]).
:- use_module('../chambers/clue/dealer', [dealt_spec/4, spec_field/4]).
:- use_module('../chambers/clue/deck', [card_names/3, deck_kinds/2, edition_deck/2]).
:- use_module('../chambers/clue/names', [complain/2, text_words/2]).
:- use_module('../chambers/clue/notebook', [game_players/2]).
:- use_module('../chambers/clue/sheet', [full_sheet/3]).
:- use_module('../chambers/clue/why', [why_question/4, why_text/5]).

/** <module> The assistant as requests and replies, for its page

| op     | Fields                    | Reply                                  |
|--------|---------------------------|----------------------------------------|
| decks  |                           | `decks`: the cards of each edition     |
| list   | except (ids)              | `logs`: all others, the latest first   |
| start  | text                      | the position of a new log              |
| open   | id                        | the position                           |
| add    | id, version, lines        | the position after the change          |
| edit   | id, version, line, text   | the same                               |
| delete | id, version, line         | the same                               |
| rename | id, version, player, name | the same                               |
| undo   | id, version               | the same                               |
| redo   | id, version               | the same                               |
| why    | id, text                  | `text`                                 |
| deal   | edition, players, seed    | `spec`, for the table chamber          |

A log is described by `id`, `players`, `me`, `turns` (their number) and `changed`
(a time stamp). A position adds `version`, `lines`, `redo` (whether there is
something to redo), and either a `sheet` or a `conflict`.

A change names the version that its sender saw, so a line's number can only mean
the turn that was on the screen. The reply has `said`, which tells what was done,
or is null if the log has moved on and nothing was.
*/

%!  clue_reply(+Request:dict, -Reply:dict) is det.
%
%   Reply answers Request. A user's mistake is thrown as echoes_error/2.

clue_reply(Request, Reply) :-
    spec_field(Request, op,
               oneof([ "decks", "list", "start", "open", "add", "edit", "delete", "rename",
                       "undo", "redo", "why", "deal" ]),
               Name),
    atom_string(Op, Name),
    catch(once(reply(Op, Request, Reply)),
          log_fault(Number, Message),
          complain("line ~d: ~w", [Number, Message])).

reply(decks, _, _{decks: Decks}) :-
    findall(_{edition: Edition, kinds: Kinds},
            ( member(Edition, [classic, uk, orchid, master_detective]),
              edition_deck(Edition, Deck),
              deck_kinds(Deck, Pairs),
              findall(Names, ( member(_-Cards, Pairs), card_names(Deck, Cards, Names) ), Kinds)
            ),
            Decks).
reply(list, Request, _{logs: Logs}) :-
    spec_field(Request, except, list(string), Except),
    stored_logs(Files),
    findall(Log,
            ( member(File, Files),
              file_id(File, Id),
              \+ memberchk(Id, Except),
              stored_game(File, Game),
              description(File, Game, Log)
            ),
            Logs).
reply(start, Request, Reply) :-
    spec_field(Request, text, string, Given),
    log_banner(Banner),
    (   sub_string(Given, _, _, _, "# Clue log")
    ->  Text = Given
    ;   atomics_to_string([Banner, "\n", Given], Text)
    ),
    new_log(Text, File),
    position_reply(File, Reply).
reply(open, Request, Reply) :-
    requested_log(Request, File),
    position_reply(File, Reply).
reply(why, Request, _{text: Text}) :-
    requested_log(Request, File),
    spec_field(Request, text, string, Question),
    log_text(File, Log),
    (   log_position(Log, known(Game, _))
    ->  text_words(Question, Words),
        why_question(Game, Words, Card, Holders),
        why_text(Game, line, Card, Holders, Text)
    ;   complain("settle the conflict in the log first", [])
    ).
reply(deal, Request, _{spec: Spec}) :-
    spec_field(Request, edition, string, Edition),
    spec_field(Request, players, list, Players),
    spec_field(Request, seed, integer, Seed),
    dealt_spec(Edition, Players, Seed, Spec).
reply(Op, Request, Reply) :-
    requested_change(Op, Request, Change),
    requested_log(Request, File),
    spec_field(Request, version, string, Version),
    (   change_log(File, Version, Change, Done)
    ->  Said = Done
    ;   Said = null
    ),
    position_reply(File, Position),
    put_dict(said, Position, Said, Reply).

requested_change(add, Request, add(Lines)) :-
    spec_field(Request, lines, list(string), Lines).
requested_change(edit, Request, edit(Number, Text)) :-
    spec_field(Request, line, integer, Number),
    spec_field(Request, text, string, Text).
requested_change(delete, Request, delete(Number)) :-
    spec_field(Request, line, integer, Number).
requested_change(rename, Request, rename(Player, Name)) :-
    spec_field(Request, player, string, Player),
    spec_field(Request, name, string, Name).
requested_change(undo, _, undo).
requested_change(redo, _, redo).

requested_log(Request, File) :-
    spec_field(Request, id, string, Id),
    stored_log(Id, File).

file_id(File, Id) :-
    file_base_name(File, Name),
    file_name_extension(Base, _, Name),
    atom_string(Base, Id).

description(File, Game, _{id: Id, players: Players, me: Me, turns: Count, changed: Time}) :-
    file_id(File, Id),
    game_players(Game, Players),
    Game = game(_, _, Me, [_, _|Turns]),
    length(Turns, Count),
    time_file(File, Time).

position_reply(File, Reply) :-
    log_text(File, Text),
    log_lines(Text, Lines),
    lines_version(Lines, Version),
    (   log_history(File, Lines, history(_, [_|_]))
    ->  Redo = true
    ;   Redo = false
    ),
    log_position(Text, Position),
    (   Position = known(Game, Notebook)
    ->  full_sheet(Game, Notebook, Sheet),
        Conflict = null
    ;   Position = conflict(Game, Reasons),
        conflict_report(Game, Reasons, Numbers, Report),
        Sheet = null,
        Conflict = _{lines: Numbers, text: Report}
    ),
    description(File, Game, Log),
    put_dict(_{version: Version, lines: Lines, redo: Redo, sheet: Sheet, conflict: Conflict},
             Log, Reply).
