:- module(play,
          [ play_line/4,                % +Line, +Session0, -Session, -Entry
            play_fairly/4,              % +Line, +Session0, -Session, -Entry
            tell_opening/4              % +Events, +Session0, -Session, -Entry
          ]).
:- use_module(library(lists), [append/3]).
:- use_module('../model/state', [state_ending/2, state_inside/2]).
:- use_module('../language/dialogue', [understand/6]).
:- use_module('../language/sentences', [first_clause/4, line_sentences/3]).
:- use_module(commands, [perform//4]).
:- use_module(familiar, [familiar_line//3]).
:- use_module(record).
:- use_module(timeline, [visited/2]).
:- use_module(turn, [refuse//3, tell//2]).
:- autoload('saves/slots', [copy_to_transcript/4]).

/** <module> One line of input

Every front end comes through play_line/4. An Entry is entry(Line, Ok,
Paragraphs), where Ok is `false` if the line was refused or not understood.
*/

max_line_length(50_000).

%!  tell_opening(+Events, +Session0, -Session, -Entry) is det.
%
%   Entry tells of Events, with no line typed before it.

tell_opening(Events, Session0, Session, Entry) :-
    tell(Events, Session0, Paragraphs, []),
    Entry = entry("", true, Paragraphs),
    record_entry(Entry, Session0, Session).

%!  play_line(+Line:string, +Session0, -Session, -Entry) is det.
%
%   Play each command on Line, up to the first refusal.

play_line(Line, Session0, Session, entry(Kept, Ok, Paragraphs)) :-
    set_hint_of_session(null, Session0, Session1),
    set_quit_of_session(false, Session1, Session2),
    line(Line, Kept, Session2, Session3, Ok, Told, []),
    Entry = entry(Kept, Ok, Told),
    record_entry(Entry, Session3, Session4),
    (   session_transcript(Session4, none)
    ->  Session-Paragraphs = Session4-Told
    ;   copy_to_transcript(Session4, Session, Trouble, []),
        append(Told, Trouble, Paragraphs)
    ).

%!  play_fairly(+Line:string, +Session0, -Session, -Entry) is det.
%
%   As play_line/4, for an agent that is being measured: it gets no second
%   chance, no advice and no say in the options.

play_fairly(Line, Session0, Session, Entry) :-
    set_fair_of_session(true, Session0, Session1),
    play_line(Line, Session1, Session2, Entry),
    set_fair_of_session(false, Session2, Session).

line(Line, Kept, Session0, Session, Ok) -->
    { max_line_length(Limit), session_world(Session0, World) },
    (   { string_length(Line, Length), Length > Limit }
    ->  { sub_string(Line, 0, 80, _, Kept), Session = Session0 },
        refuse(too_long(Limit), Session, Ok)
    ;   familiar_line(Line, Session0, Session)
    ->  { Kept-Ok = Line-true }
    ;   { Kept = Line, line_sentences(World, Line, Sentences) },
        (   { Sentences == [] }
        ->  { Session = Session0 },
            refuse(silence, Session, Ok)
        ;   sentences(Sentences, Session0, Session, Ok)
        )
    ).

sentences([], Session, Session, true) -->
    [].
sentences([Whole|Later0], Session0, Session, Ok) -->
    { next_sentence(Whole, Later0, Session0, Sentence, Later),
      meaning(Sentence, Session0, Session1, Meaning)
    },
    (   { Meaning = commands(Commands) }
    ->  commands(Commands, Session1, Session2, Ok1)
    ;   { Meaning = slip(Slip), Session2 = Session1 },
        refuse(Slip, Session2, Ok1)
    ),
    (   { Ok1 == true, session_quit(Session2, false) }
    ->  sentences(Later, Session2, Session, Ok)
    ;   { Session-Ok = Session2-Ok1 }
    ).

% In a chamber, commas and `and` belong to the puzzle's own commands.
next_sentence(sentence(Words, Text), Later0, Session, sentence(First, Text), Later) :-
    session_world(Session, World),
    session_state(Session, State),
    (   state_inside(State, none),
        first_clause(World, Words, First, Rest),
        Rest \== []
    ->  Later = [sentence(Rest, Text)|Later0]
    ;   First-Later = Words-Later0
    ).

meaning(Sentence, Session0, Session, Meaning) :-
    session_world(Session0, World),
    session_state(Session0, State),
    session_timeline(Session0, Timeline),
    session_talk(Session0, Talk0),
    understand(World-State, visited(Timeline), Sentence, Talk0, Talk, Meaning),
    set_talk_of_session(Talk, Session0, Session).

% `take all` that ends the game half way was not refused.
commands([Command|Commands], Session0, Session, Ok) -->
    perform(Command, Session0, Session1, Ok1),
    (   { Commands \== [],
          Ok1 == true,
          session_state(Session1, State),
          state_ending(State, none)
        }
    ->  commands(Commands, Session1, Session, Ok)
    ;   { Session-Ok = Session1-Ok1 }
    ).
