:- module(clue_service,
          [ clue_reply/2                % +Request, -Reply
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(log, [log_banner/1, log_lines/2]).
:- use_module(store,
              [ change_log/2, conflict_report/4, log_position/2, log_text/2, new_log/2,
                stored_game/2, stored_log/2, stored_logs/1 ]).
:- use_module('../chambers/clue/dealer', [dealt_spec/4, spec_field/4]).
:- use_module('../chambers/clue/deck', [card_names/3, deck_kinds/2, edition_deck/2]).
:- use_module('../chambers/clue/names', [complain/2, text_words/2]).
:- use_module('../chambers/clue/notebook', [game_players/2]).
:- use_module('../chambers/clue/sheet', [full_sheet/3]).
:- use_module('../chambers/clue/why', [why_question/4, why_text/5]).

/** <module> The assistant as requests and replies, for its page

| op     | Fields                 | Reply                                      |
|--------|------------------------|--------------------------------------------|
| decks  |                        | `decks`: the cards of each edition         |
| list   |                        | `logs`: the latest, by `id` and `players`  |
| start  | text                   | the position of a new log                  |
| open   | id                     | the position                               |
| add    | id, lines              | the position after the change              |
| edit   | id, line, text         | the same                                   |
| delete | id, line               | the same                                   |
| undo   | id                     | the same                                   |
| why    | id, text               | `text`                                     |
| deal   | edition, players, seed | `spec`, for the table chamber              |

A position has `id`, `lines`, and either a `sheet` or a `conflict`.
*/

%!  clue_reply(+Request:dict, -Reply:dict) is det.
%
%   Reply answers Request. A user's mistake is thrown as echoes_error/2.

clue_reply(Request, Reply) :-
    spec_field(Request, op,
               oneof([ "decks", "list", "start", "open", "add", "edit", "delete", "undo", "why",
                       "deal" ]),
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
reply(list, _, _{logs: Logs}) :-
    stored_logs(Files),
    findall(_{id: Id, players: Players},
            ( nth1(Place, Files, File),
              Place =< 10,
              stored_game(File, Game),
              game_players(Game, Players),
              file_id(File, Id)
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
    change_log(File, Change),
    position_reply(File, Reply).

requested_change(add, Request, add(Lines)) :-
    spec_field(Request, lines, list(string), Lines).
requested_change(edit, Request, edit(Number, Text)) :-
    spec_field(Request, line, integer, Number),
    spec_field(Request, text, string, Text).
requested_change(delete, Request, delete(Number)) :-
    spec_field(Request, line, integer, Number).
requested_change(undo, _, undo).

requested_log(Request, File) :-
    spec_field(Request, id, string, Id),
    stored_log(Id, File).

file_id(File, Id) :-
    file_base_name(File, Name),
    file_name_extension(Base, _, Name),
    atom_string(Base, Id).

position_reply(File, _{id: Id, lines: Lines, sheet: Sheet, conflict: Conflict}) :-
    file_id(File, Id),
    log_text(File, Text),
    log_lines(Text, Lines),
    log_position(Text, Position),
    (   Position = known(Game, Notebook)
    ->  full_sheet(Game, Notebook, Sheet),
        Conflict = null
    ;   Position = conflict(Game, Reasons),
        conflict_report(Game, Reasons, Numbers, Report),
        Sheet = null,
        Conflict = _{lines: Numbers, text: Report}
    ).
