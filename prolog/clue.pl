:- module(clue,
          [ clue/0,
            clue/1,                     % +File
            clue_main/0
          ]).
:- use_module(library(lists), [last/2, member/2, nth1/3]).
:- use_module('support/worker', [worker_request/4]).
:- use_module('assistant/log', [log_game/2, log_lines/2]).
:- use_module('assistant/log_turn', [line_event/3]).
:- use_module('terminal/clue_prompts',
              [ ask_head/1, ask_line/2, ask_lines/4, ask_until/4, say/2, say/3, say_fault/1,
                show_hint/3, with_move/4 ]).
:- use_module('assistant/store',
              [ change_log/3, conflict_report/4, log_position/2, log_text/2, new_log/2,
                stored_game/2, stored_logs/1 ]).
:- use_module('chambers/clue/names', [complain/2, listed/3, text_words/2]).
:- use_module('chambers/clue/notebook', [game_players/2]).
:- use_module('chambers/clue/players', [deduced_suggestion/4]).
:- use_module('chambers/clue/prose', [event_phrase/3]).
:- use_module('chambers/clue/rivals', [rival_summary/3, rival_warning/2, rivals/3]).
:- use_module('chambers/clue/sheet',
              [current_room/2, deduced_advice/3, notebook_text/3, plain_sheet/3]).
:- use_module('chambers/clue/why', [why_question/4, why_text/5]).
:- use_module('support/storage', [lasting_file/1, write_atomically/2]).
:- use_module('terminal/program', [run_program/1]).
:- autoload('terminal/line_editor', [with_line_editor/1]).

/** <module> The Clue assistant, for a game at a real table

    ?- [clue].
    ?- clue.

Python adds odds and sharper advice. Without it the assistant works on
deductions alone. The loop carries desk(File, Python, Estimate): the log,
whether Python has answered so far, and whether to show the estimate.
*/

:- meta_predicate session(1), edited(0), assist(1).

%!  clue is det.
%
%   Offer to resume the latest game, or set up a new one, and then assist.

clue :-
    session(chosen_log).

%!  clue(+File) is det.
%
%   Assist with the log in File, which is set up first if it does not exist.

clue(File) :-
    session(given_log(File)).

%!  clue_main is det.
%
%   Run as a program, whose one optional argument is a log.

clue_main :-
    current_prolog_flag(argv, Arguments),
    run_program(( Arguments = [File] -> clue(File) ; clue )).

session(Open) :-
    say("Clue assistant. Any name may be cut short; quit leaves at any time.", []),
    setup_call_cleanup(prompt(Old, ''),
                       catch(edited(assist(Open)), clue_quit, true),
                       prompt(_, Old)).

edited(Goal) :-
    (   stream_property(user_input, tty(true))
    ->  catch(with_line_editor(Goal), interrupted, nl)
    ;   call(Goal)
    ).

assist(Open) :-
    catch(call(Open, File), clue_cancel, throw(clue_quit)),
    say("Every entry is saved at once in ~w", [File]),
    menu,
    review(desk(File, true, false)).

chosen_log(File) :-
    (   stored_logs([Latest|_]), wanted_again(Latest)
    ->  File = Latest
    ;   ask_head(Text),
        new_log(Text, File)
    ).

wanted_again(File) :-
    stored_game(File, Game),
    Game = game(_, _, _, [_, _|Turns]),
    \+ memberchk(_-accuses(_, _, right), Turns),
    game_players(Game, Players),
    listed(and, Players, Names),
    length(Turns, Count),
    format(string(Prompt), "Resume the game of ~w (entries: ~d)?", [Names, Count]),
    ask_until(Prompt, "yes", yes_or_no, yes).

yes_or_no(Text, Answer) :-
    (   text_words(Text, [Word]),
        memberchk(Word-Found, [y-yes, yes-yes, n-no, no-no, new-no])
    ->  Answer = Found
    ;   complain("say yes or no", [])
    ).

given_log(File, File) :-
    (   ( lasting_file(File) ; exists_directory(File) )
    ->  position(File, _)
    ;   access_file(File, exist)
    ->  complain("~w: entries cannot be saved in a pipe. Give a file, or use: echoes clue analyse",
                 [File])
    ;   ask_head(Head),
        string_concat(Head, "\n", Text),
        write_atomically(File, Text)
    ).

position(File, Position) :-
    log_text(File, Text),
    catch(log_position(Text, Position),
          log_fault(Line, Message),
          (   Line =:= 0
          ->  complain("~w: ~w", [File, Message])
          ;   complain("~w:~d: ~w", [File, Line, Message])
          )).

menu :-
    say("~n  1 I changed room      4 failed accusation   7 why?        u undo", []),
    say("  2 my suggestion       5 card glimpsed       8 opponents   e estimate on/off", []),
    say("  3 their suggestion    6 notebook            9 log         q quit", []),
    say("Or type a turn in one go: NAME plum rope hall, and then who showed a card.", []),
    say("Also: a room, to move there; edit N; delete N; redo. At any question: cancel.", []).

                 /*******************************
                 *           THE LOOP           *
                 *******************************/

% After every change: settle any conflict, then advise.
review(Desk0) :-
    Desk0 = desk(File, _, _),
    position(File, Position),
    nl,
    (   Position = known(Game, Notebook)
    ->  advise(Desk0, Desk, Game, Notebook, Advised),
        rivals(Game, Notebook, Rivals),
        forall(( member(Rival, Rivals), rival_warning(Rival, Text) ),
               say(danger, "Warning: ~w", [Text])),
        serve(Desk, Position, Advised)
    ;   Position = conflict(Game, Reasons),
        settle(File, Game, Reasons),
        review(Desk0)
    ).

serve(Desk, Position, Advised) :-
    ask_line('clue> ', Line),
    text_words(Line, Words),
    Position = known(Game, _),
    catch(catch(( request(Words, Line, Game, Request),
                  obey(Request, Desk, Position, Advised, Next) ),
                echoes_error(_, Message),
                ( say_fault(Message), Next = same )),
          clue_cancel,
          Next = same),
    (   Next = review(Changed)
    ->  review(Changed)
    ;   serve(Desk, Position, Advised)
    ).

request(Words, Line, Game, Request) :-
    (   Words == []
    ->  Request = menu
    ;   Words = [Word], choice(Chosen, Names), memberchk(Word, Names)
    ->  Request = Chosen
    ;   reads_as(Game, Line, "", Event)
    ->  with_move(Game, Event, Line, Lines),
        Request = change(add(Lines))
    ;   reads_as(Game, Line, ": nobody", suggests(Player, Trio, _))
    ->  Request = record(suggested(Player, Trio))
    ;   reads_as(Game, Line, ": wrong", accuses(Player, Trio, _))
    ->  Request = record(accused(Player, Trio))
    ;   Words = [Verb|Rest], with_words(Verb, Rest, Found)
    ->  Request = Found
    ;   Words = [_]
    ->  complain("choose from the menu, which help shows again", [])
    ;   Request = change(add([Line]))
    ).

reads_as(Game, Line, Ending, Event) :-
    string_concat(Line, Ending, Whole),
    catch(line_event(Game, Whole, Found), echoes_error(input, _), fail),
    Event = Found.

choice(record(move), ['1', move, room]).
choice(record(mine), ['2', mine, suggest]).
choice(record(theirs), ['3', theirs]).
choice(record(accusation), ['4', accusation, accuse]).
choice(record(glimpse), ['5', glimpse]).
choice(notebook, ['6', notebook, n, odds]).
choice(why([]), ['7', why]).
choice(rivals, ['8', opponents, rivals]).
choice(log, ['9', log]).
choice(change(undo), [u, undo]).
choice(change(redo), [redo]).
choice(estimate, [e, estimate]).
choice(advice, [a, advice]).
choice(menu, [h, help, menu]).
choice(quit, [q, exit, stop]).

with_words(why, Words, why(Words)).
with_words(show, Words, show(Words)).
with_words(edit, Words, edit(Number)) :-
    line_number(Words, Number).
with_words(delete, Words, change(delete(Number))) :-
    line_number(Words, Number).

line_number(Words, Number) :-
    (   ( Words = [Word] ; Words = [line, Word] ), atom_number(Word, Number), integer(Number)
    ->  true
    ;   complain("give one line number, as log lists them", [])
    ).

obey(record(What), Desk, Position, Advised, Next) :-
    Position = known(Game, _),
    ask_lines(What, Game, Advised, Lines),
    obey(change(add(Lines)), Desk, Position, Advised, Next).
obey(change(Change), Desk, _, _, review(Desk)) :-
    Desk = desk(File, _, _),
    change(File, Change).
obey(edit(Number), Desk, _, _, review(Desk)) :-
    Desk = desk(File, _, _),
    edit(File, Number).
obey(notebook, Desk, known(Game, Notebook), _, same) :-
    ask_python(Desk, "odds", Game, Notebook, Reply),
    (   Reply = ok(Drawn)
    ->  get_dict(text, Drawn, Text)
    ;   notebook_text(Game, Notebook, Text)
    ),
    say(art, "~w", [Text]).
obey(why(Given), _, known(Game, _), _, same) :-
    (   Given == []
    ->  ask_until("Which card (and player, if you like)?", none, text_words, Words)
    ;   Words = Given
    ),
    why_question(Game, Words, Card, Holders),
    why_text(Game, line, Card, Holders, Text),
    say("~w", [Text]).
obey(show(Words), _, known(Game, _), _, same) :-
    show_hint(Game, Words, Text),
    say("~w", [Text]).
obey(rivals, _, known(Game, Notebook), _, same) :-
    rivals(Game, Notebook, Rivals),
    forall(( member(Rival, Rivals), rival_summary(Game, Rival, Text) ), say("~w", [Text])).
obey(log, desk(File, _, _), _, _, same) :-
    log_text(File, Text),
    log_lines(Text, Lines),
    forall(nth1(Number, Lines, Line), say(art, "~t~d~3|  ~w", [Number, Line])),
    say("To change a line: edit N, or delete N.", []).
obey(estimate, desk(File, Python, Was), _, _, review(desk(File, Python, Now))) :-
    (   Python == false
    ->  complain("the estimate needs Python", [])
    ;   memberchk(Was-Now-Word, [false-true-on, true-false-off]),
        say("The estimate from what opponents keep asking for is ~w.", [Word])
    ).
obey(advice, Desk, _, _, review(Desk)).
obey(menu, _, _, _, same) :-
    menu.
obey(quit, _, _, _, _) :-
    throw(clue_quit).

change(File, Change) :-
    change_log(File, Change, Said),
    (   memberchk(Change, [undo, redo])
    ->  say("~w", [Said])
    ;   confirm(Change, File)
    ).

confirm(add(_), File) :-
    log_text(File, Text),
    log_game(Text, Game),
    Game = game(_, _, _, Entries),
    last(Entries, Number-Event),
    event_phrase(Game, Event, Phrase),
    say("Line ~d: ~w.", [Number, Phrase]).
confirm(edit(Number, _), _) :-
    say("Line ~d is changed.", [Number]).
confirm(delete(Number), _) :-
    say("Line ~d is deleted.", [Number]).

edit(File, Number) :-
    log_text(File, Text),
    log_lines(Text, Lines),
    (   nth1(Number, Lines, Line)
    ->  say("Line ~d is: ~w", [Number, Line])
    ;   complain("the log has no line ~d", [Number])
    ),
    ask_until("What should it be (or delete)?", none, rewrite(File, Number), _).

rewrite(File, Number, Text, done) :-
    (   text_words(Text, [delete])
    ->  change(File, delete(Number))
    ;   change(File, edit(Number, Text))
    ).

settle(File, Game, Reasons) :-
    conflict_report(Game, Reasons, Lines, Report),
    say("That cannot be: ~w", [Report]),
    listed(or, Lines, Choices),
    format(string(Prompt), "Which line is wrong (~w), or undo the last change?", [Choices]),
    catch(ask_until(Prompt, "undo", mend(File), _), clue_cancel, true).

mend(File, Text, done) :-
    text_words(Text, Words),
    (   memberchk(Words, [[u], [undo]])
    ->  change(File, undo)
    ;   Words == [q]
    ->  throw(clue_quit)
    ;   Words = [delete|Rest]
    ->  line_number(Rest, Number),
        change(File, delete(Number))
    ;   ( Words = [edit|Rest] -> true ; Rest = Words ),
        line_number(Rest, Number),
        edit(File, Number)
    ).

                 /*******************************
                 *            ADVICE            *
                 *******************************/

advise(Desk0, Desk, Game, Notebook, Advised) :-
    ask_python(Desk0, "advice", Game, Notebook, Reply),
    (   Reply = ok(Advice)
    ->  _{text: Text, suggestion: Advised} :< Advice,
        Desk = Desk0
    ;   without_python(Reply, Desk0, Desk),
        current_room(Game, Room),
        deduced_suggestion(Game, Notebook, Room, Advised),
        deduced_advice(Game, Notebook, Text)
    ),
    (   Game = game(_, _, _, Entries), memberchk(_-accuses(Winner, _, right), Entries)
    ->  say(title, "The game is over: ~w won.", [Winner])
    ;   split_string(Text, "\n", "", [Order|Notes]),
        say(title, "~w", [Order]),
        forall(member(Note, Notes), say("~w", [Note]))
    ).

without_python(Reply, desk(File, Python0, Estimate), desk(File, Python, Estimate)) :-
    (   Reply == not_asked
    ->  Python = Python0
    ;   Reply = fault(Kind, Message),
        say("No odds from Python (~w).~nWorking on deductions alone.", [Message]),
        ( Kind == timeout -> Python = true ; Python = false )
    ).

ask_python(desk(_, Python, Estimate), Ask, Game, Notebook, Reply) :-
    (   Python == true
    ->  plain_sheet(Game, Notebook, Sheet),
        worker_request(adviser,
                       _{ op: "advise", kind: "clue", view: _{sheet: Sheet},
                          question: _{ask: Ask, estimate: Estimate} },
                       15, Reply)
    ;   Reply = not_asked
    ).
