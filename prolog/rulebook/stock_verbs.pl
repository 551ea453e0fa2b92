:- module(stock_verbs, []).
:- use_module('../model/book').
:- use_module('../model/state', [bearing/4, carried/2, warden_room/2]).
:- use_module('../model/table', [is_a/3, world_value/3]).

/** <module> What players try that comes to nothing

Players bring the verbs of other games with them. Each gets an answer that speaks
of the thing named, and is free. A mechanic or a world can give any of them a
meaning; the command is futile(Verb, Thing) only if none has.
*/

% Words

book:verb(blow)      --> [blow], ( [] | [on] | [into] ).
book:verb(burn)      --> [burn] | [ignite] | [kindle] | [set, fire, to] | [scorch].
book:verb(buy)       --> [buy] | [purchase].
book:verb(clean)     --> [clean] | [rub] | [dust] | [polish] | [scrub] | [shine] | [sweep] | [wipe]
                       | [brush] | [wash].
book:verb(count)     --> [count].
book:verb(dance)     --> [dance], ( [] | [with] ) | [jive] | [twirl].
book:verb(dig)       --> [dig], ( [] | [in] | [up] | [through] | [at] ) | [excavate].
book:verb(empty)     --> [empty], ( [] | [out] ) | [pour], ( [] | [out] ) | [spill].
book:verb(extinguish) --> [extinguish] | [douse] | [snuff], ( [] | [out] ) | [blow, out] | [put, out].
book:verb(fill)      --> [fill], ( [] | [up] ).
book:verb(find)      --> [find] | [locate] | [where], ( [is] | [are] | [s] ) | ( [look] | [search] ), [for].
book:verb(fix)       --> [fix] | [repair] | [mend].
book:verb(flush)     --> [flush].
book:verb(fly)       --> [fly].
book:verb(follow)    --> [follow] | [chase] | [track] | [walk, along].
book:verb(get_off)   --> [exit] | ( [get] | [climb] | [jump] | [go] ),
                         ( [off], ( [] | [of] ) | ( [out] | [up] | [down] ), ( [of] | [from] ) )
                       | [get, down].
book:verb(give)      --> [give], ( [] | [over] ) | [offer] | [proffer] | [feed] | [pay] | [hand].
book:verb(jump)      --> ( [jump] | [leap] | [hop] ), ( [] | [over] | [on] | [onto] | [to] )
                       | [skip] | [bounce] | [exercise].
book:verb(kiss)      --> [kiss] | [hug] | [embrace] | [love] | [comfort].
book:verb(knock_on)  --> ( [knock] | [tap] | [rap] | [bang] ), ( [] | [on] | [at] ).
book:verb(lie_on)    --> [lie], ( [] | [down] ), ( [] | [on] | [in] | [inside] | [on, top, of] )
                       | [rest], ( [on] | [in] ).
book:verb(listen_to) --> [listen, to] | [listen, at] | [listen] | [hear].
book:verb(melt)      --> [melt] | [thaw] | [warm] | [heat].
book:verb(pray)      --> ( [pray] | [kneel] | [kneel, down] ), ( [] | [to] | [at] | [for] | [before] ) | [worship].
book:verb(put)       --> [put] | [place] | [insert] | [hang], ( [] | [up] ) | [lay] | [stash] | [stuff]
                       | [transfer].
book:verb(set)       --> [set] | [adjust].
book:verb(shake)     --> [shake] | [rattle].
book:verb(show)      --> [show] | [display] | [present].
book:verb(sing)      --> [sing], ( [] | [to] ) | [hum] | [whistle].
book:verb(sleep)     --> ( [sleep] | [nap] ), ( [] | [on] | [in] ) | [dream] | [fall, asleep]
                       | [take], ( [] | [a] ), [nap] | [go, to, sleep].
book:verb(smell)     --> [smell] | [sniff] | [inhale].
book:verb(squeeze)   --> [squeeze] | [squash] | [pinch].
book:verb(stand_on)  --> [stand], ( [] | [up] | [on] | [on, top, of] ) | [get, up]
                       | ( [get] | [step] | [go] ), ( [on] | [onto] ) | [stand, down, on].
book:verb(swim_in)   --> ( [swim] | [bathe] | [dive] ), ( [] | [in] | [into] ) | [roll, in].
book:verb(taste)     --> [taste] | [lick] | [relish] | [savour] | [savor].
book:verb(tie)       --> [tie], ( [] | [up] ) | [bind] | [attach] | [fasten].
book:verb(touch)     --> [touch] | [feel] | [finger] | [prod] | [poke] | [pat] | [stroke].
book:verb(turn_off)  --> ( [turn] | [switch] | [shut] | [close] ), [off].
book:verb(turn_on)   --> ( [turn] | [switch] ), [on] | [switch].
book:verb(untie)     --> [untie] | [unfasten] | [detach].
book:verb(wake)      --> ( [wake] | [awake] | [awaken] ), ( [] | [up] ) | [rouse].
book:verb(wave)      --> [wave].
book:verb(write_on)  --> [write], ( [] | [on] | [in] ) | [sign].

book:verb(talk) --> ( [talk] | [speak] | [chat] ), ( [to] | [with] | [] ) | [ask] | [tell]
                  | [question] | [answer].
book:verb(greet) --> [greet] | [hello] | [hi] | [hey] | [call], ( [] | [to] )
                   | ( [shout] | [yell] | [scream] | [wave] ), ( [at] | [to] | [into] ).
book:verb(say) --> [say] | [whisper].
book:verb(shout) --> [shout] | [yell] | [scream].
book:verb(think) --> [think] | [ponder].
book:verb(apologise) --> [sorry] | [apologise] | [apologize].

book:command(idle(Whim)) --> [Word], { whim(Word, Whim) }.
book:command(idle(blink)) --> ( [close] | [shut] | [open] ), ( [] | [my] ), [eyes].
book:command(idle(notify)) --> [notify], ( [] | [on] | [off] ).
book:command(idle(recording)) --> [recording], ( [] | [on] | [off] ).

whim(cry, cry).         whim(exist, exist).     whim(laugh, laugh).     whim(plugh, xyzzy).
whim(shrug, shrug).     whim(thanks, thanks).   whim(xyzzy, xyzzy).     whim(verify, verify).
whim(pronouns, pronouns).

book:means(Verb, none, _, _, idle(Verb)) :- alone(Verb, _).
book:means(listen_to, none, _, _, listen).
book:means(lift, Thing, _, State, as(wave)) :- carried(State, Thing).
book:means(greet, Thing, _, _, as(talk)) :- Thing \== none.

book:topical(Verb) :- memberchk(Verb, [say, shout, think, apologise]).

book:suits(Verb, Thing, _, State) :-
    memberchk(Verb, [give, put, show, wave]),
    carried(State, Thing).

book:reply(futile(Verb, Thing), World, State, Event) :-
    (   ( Thing == warden ; Verb = with(_, _, Other), Other == warden ),
        warden_room(State, Room),
        \+ bearing(World, State, Room, here),
        \+ memberchk(Verb, [travel, follow])
    ->  ( memberchk(Verb, [find, listen_to]) -> Event = listen ; Event = refused(not_here(warden)) )
    ;   memberchk(Verb, [find, knock_on, listen_to, look_under, smell, touch])
    ->  Event = tried(Verb, Thing)
    ;   Event = refused(futile(Verb, Thing))
    ).

% Prose

book:told(idle(Verb), _, _) --> { once(alone(Verb, Text)) }, [plain-[Text]].
book:told(idle(vainly(Verb)), _, _) --> [plain-["You could ", Verb, ", but it would change nothing."]].
book:told(tried(Verb, Thing), World, State) -->
    { once(phrase(book:refusal(futile(Verb, Thing), World, State), Parts)) },
    [plain-Parts].

alone(apologise, "No harm done.").
alone(blink, "When you look again, it is all still there.").
alone(cry, "It helps a little.").
alone(curse, "That relieves your feelings, and changes nothing else.").
alone(dance, "You try a step or two, and are glad that nobody is keeping score.").
alone(defend, "Any armour that you carry works by itself. Your best defence is to be elsewhere.").
alone(dig, "You would run out of fingernails first.").
alone(exist, "You keep it up. For the ways out, type exits.").
alone(fly, "You stay where your weight puts you.").
alone(get_off, "You are standing on your own two feet.").
alone(knock_on, "You rap on the nearest thing. Nothing answers.").
alone(greet, "Nobody returns your greeting.").
alone(hide, "Hiding would fool no one here. Keep your distance instead.").
alone(jump, "You land where you started, a little more awake.").
alone(laugh, "It does not sound quite like you.").
alone(lie_on, "This is no time to lie down.").
alone(notify, "Any change in your score is always told.").
alone(pray, "If anyone hears, they give no sign.").
alone(pronouns, "It, them, him and her stand for whatever you last named that fits.").
alone(recording, "To keep a record of the game, type transcript.").
alone(say, "You say your piece. Nobody answers.").
alone(shout, "You raise your voice. Nobody answers.").
alone(shrug, "That is one view of it.").
alone(sing, "You manage a verse, and lose the tune.").
alone(sit, "You are better off on your feet.").
alone(sleep, "This is no time to sleep.").
alone(smell, "You smell nothing that you did not expect.").
alone(stand_on, "You are on your feet already.").
alone(swim_in, "This is no place for a swim.").
alone(thanks, "You are welcome.").
alone(think, "A good habit. If you get nowhere, ask for a hint.").
alone(verify, "The world was checked as it loaded, and is sound.").
alone(wake, "You are awake. That is the trouble.").
alone(wave, "You wave. Nothing waves back.").
alone(xyzzy, "A hollow voice says: \"Wrong game.\"").

book:refusal(futile(Verb, Thing), World, State) -->
    (   { Thing == me }
    ->  ( oneself(Verb) | ["Leave yourself out of it: you have troubles enough."] )
    ;   { Thing == warden ; is_a(World, character, Thing) },
        living(Verb, Thing)
    ->  []
    ;   placed(Verb, Thing, World, State)
    |   stock(Verb, Thing)
    |   ["You get nothing more out of ", the(Thing), " that way."]
    ).

oneself(find) --> ["You are here, for better or worse."].
oneself(listen_to) --> ["Your heart is going a little fast."].
oneself(look_under) --> ["You look round. There is nothing behind you."].
oneself(smell) --> ["You have been fresher."].
oneself(squeeze) --> ["It hurts. You are not dreaming."].
oneself(talk) --> ["You tell yourself that it will be all right."].
oneself(touch) --> ["You are all there."].
oneself(wake) --> ["You are awake. That is the trouble."].

living(Verb, Who) -->
    (   { memberchk(Verb, [talk, sing, pray, wave]) }
    ->  [capital(the(Who)), agree(Who, " gives", " give"), " no answer."]
    ;   { memberchk(Verb, [attack, break, burn, cut, kick]) }
    ->  ["Hurting ", the(Who), " would do you no good."]
    ;   { Verb == kiss }
    ->  [capital(the(Who)), agree(Who, " is", " are"), " in no mood for that."]
    ;   { Verb == hide }
    ->  { alone(hide, Text) }, [Text]
    ;   { Verb == wake, Who \== warden }
    ->  [capital(the(Who)), agree(Who, " is", " are"), " awake already."]
    ;   { memberchk(Verb, [travel, follow]), Who == warden }
    ->  [capital(the(Who)), " will find you soon enough. Name a direction if you insist."]
    ;   { \+ memberchk(Verb, [find, follow, listen_to, look_under, sit, smell, travel, own(_),
                             vainly(_), with(_, _, _)]) },
        [capital(the(Who)), " would not stand for that."]
    ).

placed(find, Thing, _, State) -->
    (   { carried(State, Thing) }
    ->  ["You have ", the(Thing), "."]
    ;   [capital(the(Thing)), agree(Thing, " is", " are"), " right here."]
    ).
placed(Verb, Thing, _, State) -->
    { memberchk(Verb, [give, put, show, wave, with(give, _, _), with(put, _, _), with(show, _, _),
                       with(throw, _, _)]),
      \+ carried(State, Thing)
    },
    ["You are not carrying ", the(Thing), "."].
placed(Verb, Thing, World, _) -->
    { memberchk(Verb, [pull, push, turn, shake]), world_value(World, kind(Thing), item) },
    ["You ", Verb, " ", the(Thing), " this way and that, and learn nothing."].
placed(light, Thing, World, _) -->
    { world_value(World, light(Thing), _) },
    [capital(the(Thing)), agree(Thing, " gives", " give"), " light already."].
placed(Verb, Thing, World, _) -->
    { memberchk(Verb, [extinguish, turn_off]), world_value(World, light(Thing), _) },
    ["You may need the light, and leave ", the(Thing), " alone."].

stock(attack, It)     --> ["Striking ", the(It), " would only make noise."].
stock(blow, It)       --> ["You blow on ", the(It), ", to no effect."].
stock(break, It)      --> ["Breaking ", the(It), " would gain you nothing."].
stock(burn, It)       --> ["No good would come of setting fire to ", the(It), "."].
stock(buy, It)        --> ["Nobody is selling ", the(It), "."].
stock(clean, It)      --> ["You give ", the(It), " a rub, and nothing comes of it."].
stock(climb, It)      --> ["Climbing ", the(It), " would get you nowhere."].
stock(count, It)      --> ["Counting ", the(It), " tells you nothing new."].
stock(cut, It)        --> ["Cutting ", the(It), " would gain you nothing."].
stock(dance, It)      --> [capital(the(It)), " would make a poor partner."].
stock(dig, It)        --> ["Digging at ", the(It), " would get you nowhere."].
stock(drink, It)      --> ["You cannot bring yourself to drink ", the(It), "."].
stock(eat, It)        --> ["You are not hungry enough to eat ", the(It), "."].
stock(empty, It)      --> ["Nothing would be gained by emptying ", the(It), "."].
stock(extinguish, It) --> ["You find no way to put out ", the(It), "."].
stock(fill, It)       --> ["Nothing would be gained by filling ", the(It), "."].
stock(fix, It)        --> ["There is nothing that you can do to mend ", the(It), "."].
stock(flush, It)      --> ["You find no way to flush ", the(It), "."].
stock(fly, It)        --> [capital(the(It)), " will not fly, and nor will you."].
stock(follow, It)     --> ["To follow ", the(It), ", name a direction."].
stock(get_off, It)    --> ["You are neither in nor on ", the(It), "."].
stock(give, It)       --> ["Nobody here wants ", the(It), "."].
stock(hide, It)       --> ["There is no use in hiding by ", the(It), ". Keep your distance instead."].
stock(jump, It)       --> ["Jumping will not help with ", the(It), "."].
stock(kick, It)       --> ["Kicking ", the(It), " would only hurt your foot."].
stock(kiss, It)       --> ["Your affection is wasted on ", the(It), "."].
stock(knock_on, It)   --> ["You knock on ", the(It), ". Nothing answers."].
stock(lie_on, It)     --> ["This is no time to lie down, on ", the(It), " or anywhere."].
stock(light, It)      --> stock(burn, It).
stock(listen_to, It)  --> ["You listen to ", the(It), ", and learn nothing."].
stock(look_under, It) --> ["You find nothing under or behind ", the(It), "."].
stock(melt, It)       --> ["Warming ", the(It), " would get you nowhere."].
stock(play, It)       --> ["You get neither a tune nor a game out of ", the(It), "."].
stock(pray, It)       --> ["You say a few words over ", the(It), ". No sign comes."].
stock(pull, It)       --> ["Pulling ", the(It), " does no good."].
stock(push, It)       --> ["Pushing ", the(It), " does no good."].
stock(put, It)        --> ["Say where to put ", the(It), ", or just drop ", it(It), "."].
stock(ring, It)       --> ["You get no note out of ", the(It), "."].
stock(set, It)        --> ["There is nothing to set on ", the(It), "."].
stock(shake, It)      --> ["You shake nothing loose from ", the(It), "."].
stock(show, It)       --> ["Nobody here takes an interest in ", the(It), "."].
stock(sing, It)       --> ["Your song is lost on ", the(It), "."].
stock(sit, It)        --> ["You leave ", the(It), " be: you are better off on your feet."].
stock(sleep, It)      --> ["This is no time to sleep, on ", the(It), " or anywhere."].
stock(smell, It)      --> ["Your nose tells you nothing new about ", the(It), "."].
stock(squeeze, It)    --> ["You squeeze nothing out of ", the(It), "."].
stock(stand_on, It)   --> ["You would see no more from on top of ", the(It), "."].
stock(swim_in, It)    --> ["You are not going swimming in ", the(It), "."].
stock(swing, It)      --> ["Swinging ", the(It), " would only tire you."].
stock(talk, It)       --> ["You get no answer from ", the(It), "."].
stock(taste, It)      --> ["You think better of tasting ", the(It), "."].
stock(tie, It)        --> ["Nothing would be gained by tying ", the(It), "."].
stock(touch, It)      --> ["Your fingers learn nothing new about ", the(It), "."].
stock(travel, It)     --> ["You can see ", the(It), " well enough. To move on, name a direction."].
stock(turn, It)       --> ["Turning ", the(It), " does no good."].
stock(turn_off, It)   --> stock(turn_on, It).
stock(turn_on, It)    --> ["You find no switch on ", the(It), "."].
stock(untie, It)      --> ["You find no knot in ", the(It), " worth undoing."].
stock(wake, It)       --> ["There is no waking ", the(It), "."].
stock(wave, It)       --> ["You hold up ", the(It), " and wave ", it(It), " about. Nothing comes of it."].
stock(wear, It)       --> ["There is no need to put on ", the(It), "."].
stock(write_on, It)   --> ["You have nothing to add to ", the(It), "."].
stock(vainly(Verb), It) --> ["You see nothing to gain by trying to ", Verb, " ", the(It), "."].
stock(own(Verb), It)  --> ["You cannot ", Verb, " "], ( { It == that } -> ["that."] ; [the(It), "."] ).
stock(with(Verb, Word, Other), It) --> pair(Verb, It, Word, Other).

pair(give, It, _, Who) --> [capital(the(Who)), agree(Who, " has", " have"), " no use for ", the(It), "."].
pair(show, It, _, Who) -->
    [capital(the(Who)), agree(Who, " takes", " take"), " no interest in ", the(It), "."].
pair(take, It, Word, Other) -->
    (   { memberchk(Word, [from, in, off, on, out]) }
    ->  [capital(the(It)), agree(It, " is", " are"), " not in or on ", the(Other), "."]
    ;   ["It would not help to hold ", the(It), " ", Word, " ", the(Other), "."]
    ).
pair(throw, It, Word, Other) -->
    ["Throwing ", the(It), " ", Word, " ", the(Other), " would do no good, so you keep ", it(It), "."].
pair(use, It, _, Other) --> [capital(the(It)), agree(It, " is", " are"), " no use on ", the(Other), "."].
pair(Verb, It, Word, Other) -->
    { Verb == drop -> Doing = put ; Doing = Verb },
    ["There is no need to ", Doing, " ", the(It), " ", Word, " ", the(Other), "."].
