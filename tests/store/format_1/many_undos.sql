-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Commands of most kinds at random, with many undos.
-- shown: {"races":{"1":{"winner":"blue","phase":"finished","turn":9,"step":"1.58","pad":[{"turn":1,"bids":{"red":"X","yellow":"4","blue":"X"},"moved":{},"clashed":["red","blue"],"void":["yellow"],"blocked":["3","4"]},{"turn":2,"bids":{"red":"4","yellow":"7","blue":"5"},"moved":{"blue":5,"yellow":7},"void":["red"],"blocked":["3","4"]},{"turn":3,"bids":{"red":"7","yellow":"7","blue":"7"},"moved":{},"clashed":["red","blue"],"void":["yellow"],"blocked":["3","4"]},{"turn":4,"bids":{"red":"7","yellow":"6","blue":"7"},"moved":{"yellow":6},"clashed":["red","blue"],"blocked":["3","4"]},{"turn":5,"bids":{"red":"4","yellow":"6","blue":"3"},"moved":{"yellow":6},"void":["red","blue"],"blocked":["3","4"]},{"turn":6,"bids":{"red":"4","yellow":"4","blue":"6"},"moved":{"blue":6},"void":["red","yellow"],"blocked":["3","4"]},{"turn":7,"bids":{"red":"3","yellow":"4","blue":"3"},"moved":{},"void":["red","yellow","blue"],"blocked":["3","4"]},{"turn":8,"bids":{"red":"X","yellow":"6","blue":"X"},"moved":{"yellow":6},"clashed":["red","blue"],"blocked":["3","4"]},{"turn":9,"bids":{"red":"3","yellow":"7","blue":"X"},"moved":{"blue":5},"x":5,"void":["red"],"blocked":["3","4"]}],"names":{"yellow":{"3":"Kofi","5":"Noah"},"blue":{"4":"Felix","5":"Mei","6":"Ravi"}},"lines":{"red":[1,2,3,4],"yellow":[5,2,3,4,1],"blue":[2,3,4,1,5,6]}},"2":{"winner":null,"phase":"moving","turn":4,"step":"119.14","pad":[{"turn":1,"bids":{"red":"X","yellow":"X","blue":"3"},"moved":{},"clashed":["red","yellow"],"void":["blue"],"blocked":["3","4"]},{"turn":2,"bids":{"red":"4","yellow":"6","blue":"3"},"moved":{"yellow":6},"void":["red","blue"],"blocked":["3","4"]},{"turn":3,"bids":{"red":"4","yellow":"6","blue":"3"},"moved":{"yellow":6},"void":["red","blue"],"blocked":["3","4"]},{"turn":4,"bids":{"red":"4","yellow":"6","blue":"7"},"moved":{"yellow":1,"blue":7},"void":["red"],"blocked":["3","4"]}],"names":{"yellow":{"2":"Greta","3":"Kofi","5":"Noah","6":"Nadia"},"blue":{"4":"Felix","5":"Mei","6":"Ravi"}},"lines":{"red":[2,3,4],"yellow":[1,2,3,4,5,6],"blue":[1,2,3,4,5,6]}}},"people":{"1":"Ravi","2":"Amir","3":"Kofi","4":"Noah","5":"Felix","6":"Mei","7":"Omar","8":"Ravi","9":"Nadia","10":"Greta"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:41.275930+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('Jda4V8rBC2CwlJ0mmZkPk2','{"role":"referee","number":1}',307587767);
INSERT INTO "keys" VALUES('mTzYJZUUw2MbWLoHe44dd2','{"role":"referee","number":2}',2480709950);
INSERT INTO "keys" VALUES('FfPv7tuPfWdysh9ia3dCok','{"role":"watch","number":1}',4007333759);
INSERT INTO "keys" VALUES('ASytCy5z6VPzvxPleHgFJv','{"role":"watch","number":2}',3788332310);
INSERT INTO "keys" VALUES('wAlbV6k556l1bP6YlOOQL5','{"role":"signup","number":1}',3549724161);
INSERT INTO "keys" VALUES('X5N72ljDF0EAE2t1f4RTRZ','{"role":"team","number":1}',1435768575);
INSERT INTO "keys" VALUES('LBTu3PMifemss8jWDGlSze','{"role":"team","number":2}',463937416);
INSERT INTO "keys" VALUES('9U8uhtASEnERHTyAOaHx40','{"role":"team","number":3}',4285886607);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','9b9a3eb7c3fc8b55','start',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":1,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":1,"last_hat":4}},"blocked":["3","4"]}]',1798863863.0,3021800908);
INSERT INTO "log" VALUES(2,'referee:1','fdb42b5463245dac','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798863870.0,4170719186);
INSERT INTO "log" VALUES(3,'referee:1','d6265fce99cc0398','bid',1,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1798863877.0,1174388045);
INSERT INTO "log" VALUES(4,'referee:1','373f4d9c030e8878','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"red","after":{"line":[1,2,3,4,6],"holder":5,"setter":5,"last_hat":6,"stand_ins":{"6":1}}}]',1798863884.0,1064216792);
INSERT INTO "log" VALUES(5,'referee:1','7819b7e947235b5e','undo',1,'[{"type":"undone","serials":[1,2],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798863891.0,2526615114);
INSERT INTO "log" VALUES(6,'referee:1','de9569a082c163e9','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798863912.0,719206764);
INSERT INTO "log" VALUES(7,'referee:1','02bb6e0c174d1249','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"X","yellow":"4","blue":"X"},"blocked":["3","4"],"void":["yellow"],"clashed":["red","blue"]}}]',1798863919.0,1070491363);
INSERT INTO "log" VALUES(8,'referee:1','2666bf0bb2fab5f6','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":2,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":2,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798863926.0,3790353812);
INSERT INTO "log" VALUES(9,'referee:1','83f0fd45588c755f','bid',1,'[{"type":"bid_placed","worm":"red","face":"5","card":true}]',1798863940.0,2581428544);
INSERT INTO "log" VALUES(10,'referee:1','31088cc0e281d8b4','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798863947.0,2093119029);
INSERT INTO "log" VALUES(11,'referee:1','52cef27aa6351933','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"blue","after":{"line":[1,2,3,4],"holder":2,"last_hat":4,"stand_ins":{"3":2}}}]',1798863954.0,3792046864);
INSERT INTO "log" VALUES(12,'referee:1','8ff1ed54cee7deed','close',1,'[{"type":"closed","worms":["red","yellow","blue"]}]',1798863961.0,270105845);
INSERT INTO "log" VALUES(13,'referee:1','d4ad473661bc0d65','undo',1,'[{"type":"undone","serials":[4,5],"closed":["blue","red","yellow"],"votes":{"blue":{}},"foreseen":{}}]',1798863968.0,651927696);
INSERT INTO "log" VALUES(14,'referee:1','748dd37a79d7e2e2','undo',1,'[{"type":"undone","serials":[4,5],"closed":[],"votes":{},"foreseen":{}}]',1798863975.0,1268095688);
INSERT INTO "log" VALUES(15,'referee:1','69ab48d88d19f066','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":2,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":2,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798863982.0,3238814495);
INSERT INTO "log" VALUES(16,'referee:1','235503fedaffc346','bid',1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1798863989.0,1152425046);
INSERT INTO "log" VALUES(17,'referee:1','071c467cb8f6bdb5','bid',1,'[{"type":"bid_placed","worm":"blue","face":"6","card":true}]',1798863996.0,4071165428);
INSERT INTO "log" VALUES(18,'referee:1','ea3f946e73552131','undo',1,'[{"type":"undone","serials":[4,5],"closed":[],"votes":{},"foreseen":{}}]',1798864003.0,2211271241);
INSERT INTO "log" VALUES(19,'referee:1','7eccb23dd20f13f4','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":2,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":2,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864010.0,20130648);
INSERT INTO "log" VALUES(20,'referee:1','a88322031553e540','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864017.0,589377757);
INSERT INTO "log" VALUES(21,'referee:1','78ea1a52481aa76b','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":2,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":2,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864024.0,895454163);
INSERT INTO "log" VALUES(22,'referee:1','6a2e9c57e702cafd','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798864031.0,3962479001);
INSERT INTO "log" VALUES(23,'referee:1','018ce6199d5a3ce3','bid',1,'[{"type":"bid_placed","worm":"blue","face":"6","card":true}]',1798864045.0,3422000940);
INSERT INTO "log" VALUES(24,'referee:1','a6479808a37795bf','undo',1,'[{"type":"undone","serials":[4,5],"closed":[],"votes":{},"foreseen":{}}]',1798864052.0,254323386);
INSERT INTO "log" VALUES(25,'referee:1','afa7e373ca791097','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4],"holder":2,"last_hat":4},"blue":{"line":[1,2,3,4],"holder":2,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864059.0,3544590072);
INSERT INTO "log" VALUES(26,'referee:1','1c4999024cf9b58c','bid',1,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798864066.0,2109217955);
INSERT INTO "log" VALUES(27,'referee:1','7976c4761cf51f41','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"yellow","after":{"line":[1,2,3,4],"holder":2,"last_hat":4,"stand_ins":{"3":3}}}]',1798864073.0,2026499442);
INSERT INTO "log" VALUES(28,'referee:1','a6e5e4b9cb56ec0b','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798864080.0,3549317961);
INSERT INTO "log" VALUES(29,'referee:1','e7f718ad14210e32','bid',1,'[{"type":"bid_placed","worm":"blue","face":"5","card":true}]',1798864087.0,877277023);
INSERT INTO "log" VALUES(30,'referee:1','a78c366f4eafc91f','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"7","blue":"5"},"blocked":["3","4"],"void":["red"],"moves":[{"worm":"blue","number":5,"moved":5,"head":4},{"worm":"yellow","number":7,"moved":7,"head":2}]}}]',1798864094.0,2051323494);
INSERT INTO "log" VALUES(31,'referee:1','ed68df1bde140316','next_turn',1,'[{"type":"turn_opened","turn":3,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1],"holder":2,"barred":["7"],"segments":7,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":4,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864101.0,3778438624);
INSERT INTO "log" VALUES(32,'referee:1','faaaa3ac9350dfe0','paper',1,'[{"type":"paper_typed","turns":1},{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"7","yellow":"7","blue":"7"},"blocked":["3","4"],"void":["yellow"],"clashed":["red","blue"]}},{"type":"turn_opened","turn":4,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1],"holder":3,"segments":7,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":1,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864108.0,236023020);
INSERT INTO "log" VALUES(33,'referee:1','8f6897ca75074421','bid',1,'[{"type":"bid_placed","worm":"blue","face":"7","card":true}]',1798864115.0,2987851984);
INSERT INTO "log" VALUES(34,'referee:1','c1a62c5be3c5c252','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864122.0,4226647241);
INSERT INTO "log" VALUES(35,'referee:1','723003cc1e741ea5','bid',1,'[{"type":"bid_placed","worm":"red","face":"7","card":true}]',1798864129.0,787127284);
INSERT INTO "log" VALUES(36,'referee:1','586e52071ef18995','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"7","yellow":"6","blue":"7"},"blocked":["3","4"],"clashed":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":4}]}}]',1798864136.0,2907780330);
INSERT INTO "log" VALUES(37,'referee:1','54010e2b75e118c5','next_turn',1,'[{"type":"turn_opened","turn":5,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[4,1,2,3],"holder":4,"segments":13,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":2,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864143.0,1357775514);
INSERT INTO "log" VALUES(38,'referee:1','b0ef967bfcc67bf1','bid',1,'[{"type":"bid_placed","worm":"blue","face":"6","card":true}]',1798864150.0,3592013353);
INSERT INTO "log" VALUES(39,'referee:1','4376bebfca3b9b4d','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"5","card":true}]',1798864157.0,1916586802);
INSERT INTO "log" VALUES(40,'referee:1','e79028f9ba1d8838','bid',1,'[{"type":"bid_placed","worm":"red","face":"6","card":true}]',1798864164.0,385104314);
INSERT INTO "log" VALUES(41,'referee:1','8b7b9aac8131ecbc','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"6","yellow":"5","blue":"6"},"blocked":["3","4"],"clashed":["red","blue"],"moves":[{"worm":"yellow","number":5,"moved":5,"head":3}]}}]',1798864171.0,3682250428);
INSERT INTO "log" VALUES(42,'referee:1','14dcee95b795e1b3','next_turn',1,'[{"type":"turn_opened","turn":6,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[3,4,1,2],"holder":3,"segments":18,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":3,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864178.0,3390672584);
INSERT INTO "log" VALUES(43,'referee:1','85ddecd77d68524a','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864185.0,2602784582);
INSERT INTO "log" VALUES(44,'referee:1','039f6b7d4513a8f7','next_turn',1,'[{"type":"turn_opened","turn":6,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[3,4,1,2],"holder":3,"segments":18,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":3,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864192.0,2656301971);
INSERT INTO "log" VALUES(45,'referee:1','58822fa32fc4ad2d','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864199.0,671584689);
INSERT INTO "log" VALUES(46,'referee:1','0c3b1c7767b2be75','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864206.0,4109626529);
INSERT INTO "log" VALUES(47,'referee:1','565fa6b90506cf71','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864213.0,2293700898);
INSERT INTO "log" VALUES(48,'referee:1','5e0bc52cfeabbcfa','bid',1,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798864220.0,2455705324);
INSERT INTO "log" VALUES(49,'referee:1','ea8933a2b6a273cb','bid',1,'[{"type":"bid_placed","worm":"blue","face":"3","card":true}]',1798864234.0,3921835823);
INSERT INTO "log" VALUES(50,'referee:1','517935f78de48f68','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"6","blue":"3"},"blocked":["3","4"],"void":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":2}]}}]',1798864241.0,4196544835);
INSERT INTO "log" VALUES(51,'referee:1','cf855bf18128200e','next_turn',1,'[{"type":"turn_opened","turn":6,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1],"holder":2,"segments":19,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":3,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864248.0,2587930435);
INSERT INTO "log" VALUES(52,'referee:1','54286f4ef14a97dc','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798864255.0,3974892706);
INSERT INTO "log" VALUES(53,'referee:1','a11bae3292d4a54c','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864262.0,3011913067);
INSERT INTO "log" VALUES(54,'referee:1','feb2151d76c1ea56','undo',1,'[{"type":"undone","serials":[16,17],"closed":[],"votes":{},"foreseen":{}}]',1798864269.0,2290671387);
INSERT INTO "log" VALUES(55,'referee:1','ed734c375b9c4482','next_turn',1,'[{"type":"turn_opened","turn":6,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1],"holder":2,"segments":19,"last_hat":4,"stand_ins":{"3":3}},"blue":{"line":[4,1,2,3],"holder":3,"segments":5,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864276.0,2588683007);
INSERT INTO "log" VALUES(56,'referee:1','e62d5aeff7372c2d','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798864283.0,2953337502);
INSERT INTO "log" VALUES(57,'referee:1','74b45da0f1e998ac','bid',1,'[{"type":"bid_placed","worm":"blue","face":"6","card":true}]',1798864290.0,205431820);
INSERT INTO "log" VALUES(58,'referee:1','6d741478e9bfd910','bid',1,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798864297.0,4177990691);
INSERT INTO "log" VALUES(59,'referee:1','b6cef6eacabcd2f4','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"yellow","after":{"line":[2,3,4,1,5],"holder":2,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}}}]',1798864304.0,3352167879);
INSERT INTO "log" VALUES(60,'referee:1','08c5fbe3cdc940da','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"4","blue":"6"},"blocked":["3","4"],"void":["red","yellow"],"moves":[{"worm":"blue","number":6,"moved":6,"head":2}]}}]',1798864311.0,1558092612);
INSERT INTO "log" VALUES(61,'referee:1','cd502768926bf06e','next_turn',1,'[{"type":"turn_opened","turn":7,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":3,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":2,"segments":11,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864318.0,2822950271);
INSERT INTO "log" VALUES(62,'referee:1','760c4f99b552b7bc','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864325.0,3246385375);
INSERT INTO "log" VALUES(63,'referee:1','5c0caf29318c252e','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"blue","after":{"line":[4,1,2,3],"holder":3,"segments":5,"last_hat":4,"stand_ins":{"4":5}},"verdict":{"bids":{"red":"4","yellow":"4","blue":"6"},"blocked":["3","4"],"void":["red","yellow"],"moves":[{"worm":"blue","number":6,"moved":6,"head":2}]}}]',1798864339.0,1338214492);
INSERT INTO "log" VALUES(64,'referee:1','90a20ba615e013dc','next_turn',1,'[{"type":"turn_opened","turn":7,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":3,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":2,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864346.0,2509806362);
INSERT INTO "log" VALUES(65,'referee:1','0c8ed73b7379451b','bid',1,'[{"type":"bid_placed","worm":"blue","face":"4","card":true}]',1798864353.0,2823396696);
INSERT INTO "log" VALUES(66,'referee:1','4c770da577b1722d','undo',1,'[{"type":"undone","serials":[19],"closed":[],"votes":{"blue":{}},"foreseen":{}}]',1798864360.0,3396993453);
INSERT INTO "log" VALUES(67,'referee:1','0e98a7b99fdaf01f','next_turn',1,'[{"type":"turn_opened","turn":7,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":3,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":2,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864374.0,4081538269);
INSERT INTO "log" VALUES(68,'referee:1','d822a61455ad3297','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864381.0,2690889477);
INSERT INTO "log" VALUES(69,'referee:1','ffb109858a593f42','bid',1,'[{"type":"bid_placed","worm":"blue","face":"7","card":true}]',1798864388.0,3903846329);
INSERT INTO "log" VALUES(70,'referee:1','3634b834b4eaaaf4','bid',1,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1798864395.0,1395338411);
INSERT INTO "log" VALUES(71,'referee:1','00687318ceb6f3af','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"X","yellow":"6","blue":"7"},"blocked":["3","4"],"lone_x":"red","free":[5],"number":5,"moves":[{"worm":"red","number":5,"moved":5,"head":4},{"worm":"yellow","number":6,"moved":6,"head":5},{"worm":"blue","number":7,"moved":7,"head":3}]}}]',1798864402.0,2212644857);
INSERT INTO "log" VALUES(72,'referee:1','09d9b6c31b7f544d','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864409.0,2591793385);
INSERT INTO "log" VALUES(73,'referee:1','9f0d8e26e6ac7cbf','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"blue":{}},"foreseen":{}}]',1798864416.0,2655921099);
INSERT INTO "log" VALUES(74,'referee:1','e95ae0e228c52be1','next_turn',1,'[{"type":"turn_opened","turn":7,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":3,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":2,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864423.0,3074089304);
INSERT INTO "log" VALUES(75,'referee:1','06f787088d157968','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"blue":{}},"foreseen":{}}]',1798864430.0,1206515539);
INSERT INTO "log" VALUES(76,'referee:1','b76af7640518532c','next_turn',1,'[{"type":"turn_opened","turn":7,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":3,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":2,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864437.0,3989126559);
INSERT INTO "log" VALUES(77,'referee:1','6524d749f19a2de7','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798864444.0,3277459021);
INSERT INTO "log" VALUES(78,'referee:1','270960dfffa9deea','bid',1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1798864451.0,2284274530);
INSERT INTO "log" VALUES(79,'referee:1','bf027bb182dfcf62','bid',1,'[{"type":"bid_placed","worm":"blue","face":"3","card":true}]',1798864458.0,1476046668);
INSERT INTO "log" VALUES(80,'referee:1','da7188246933309a','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"3","yellow":"4","blue":"3"},"blocked":["3","4"],"void":["red","yellow","blue"]}}]',1798864465.0,464045464);
INSERT INTO "log" VALUES(81,'referee:1','926755225b7b7e82','next_turn',1,'[{"type":"turn_opened","turn":8,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":4,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":3,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864472.0,3539904945);
INSERT INTO "log" VALUES(82,'referee:1','5cec39b20d29518c','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"3","card":true}]',1798864479.0,30433625);
INSERT INTO "log" VALUES(83,'referee:1','8a9f14d870815885','paper',1,'[{"type":"paper_typed","turns":1},{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"7","yellow":"7","blue":"7"},"blocked":["3","4"],"clashed":["red","yellow","blue"]}},{"type":"turn_opened","turn":9,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":1,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1],"holder":4,"segments":11,"last_hat":4,"stand_ins":{"4":5}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864486.0,4246975291);
INSERT INTO "log" VALUES(84,'referee:1','0ddab760fd598fc5','bid',1,'[{"type":"bid_placed","worm":"red","face":"7","card":true}]',1798864493.0,3086906564);
INSERT INTO "log" VALUES(85,'referee:1','28b204ef8a988e20','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1798864500.0,1538385306);
INSERT INTO "log" VALUES(86,'referee:1','762c8d4bca19c745','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864507.0,2545185);
INSERT INTO "log" VALUES(87,'referee:1','7a7cd84f5a0ff06c','undo',1,'[{"type":"undone","serials":[23,24,25],"closed":[],"votes":{},"foreseen":{}}]',1798864514.0,2303151207);
INSERT INTO "log" VALUES(88,'referee:1','0114a3d800217b17','vote',1,'[{"type":"voted","worm":"red","votes":{"4":1}}]',1798864521.0,3156392467);
INSERT INTO "log" VALUES(89,'referee:1','4e59599dca8ff2d2','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"red":{"4":1}},"foreseen":{}}]',1798864528.0,4136807990);
INSERT INTO "log" VALUES(90,'referee:1','eae9d906b38359e2','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"blue","after":{"line":[2,3,4,1,5],"holder":2,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}},"verdict":{"bids":{"red":"3","yellow":"4","blue":"3"},"blocked":["3","4"],"void":["red","yellow","blue"]}}]',1798864535.0,3850588943);
INSERT INTO "log" VALUES(91,'referee:1','a9e1836b96c4d675','next_turn',1,'[{"type":"turn_opened","turn":8,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[2,3,4,1,5],"holder":4,"segments":19,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1,5],"holder":3,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864549.0,3875770865);
INSERT INTO "log" VALUES(92,'referee:1','e7bec4c2a6a768d6','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864556.0,1887882192);
INSERT INTO "log" VALUES(93,'referee:1','ec4a6e68c8425910','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864563.0,2251728661);
INSERT INTO "log" VALUES(94,'referee:1','8f6cad86cf70c526','bid',1,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1798864570.0,1542994619);
INSERT INTO "log" VALUES(95,'referee:1','06a6039b6e9632fb','close',1,'[{"type":"closed","worms":["red","yellow","blue"]}]',1798864577.0,3061796623);
INSERT INTO "log" VALUES(96,'referee:1','6001b2ed9c56a42d','vote',1,'[{"type":"voted","worm":"red","votes":{"2":1}}]',1798864584.0,3961936425);
INSERT INTO "log" VALUES(97,'referee:1','f7023a6644e4eaab','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"X","yellow":"6","blue":"X"},"blocked":["3","4"],"clashed":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":5}]}}]',1798864598.0,136878287);
INSERT INTO "log" VALUES(98,'referee:1','7db5fdc1709ba91f','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"red","after":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5,"stand_ins":{"3":7}},"verdict":{"bids":{"red":"X","yellow":"6","blue":"X"},"blocked":["3","4"],"clashed":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":5}]}}]',1798864612.0,1617041141);
INSERT INTO "log" VALUES(99,'referee:1','f8979ffee8c25b76','next_turn',1,'[{"type":"turn_opened","turn":9,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5,"stand_ins":{"3":7}},"yellow":{"line":[5,2,3,4,1],"holder":5,"segments":25,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1,5],"holder":4,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864626.0,2202248275);
INSERT INTO "log" VALUES(100,'referee:1','1c127cc46f5480fe','bid',1,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1798864633.0,4087096566);
INSERT INTO "log" VALUES(101,'referee:1','da6d68b2452bea66','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"3","card":true}]',1798864640.0,2893190449);
INSERT INTO "log" VALUES(102,'referee:1','930ff34927baf71c','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864647.0,3128877104);
INSERT INTO "log" VALUES(103,'referee:1','f6e13f9c6974ff7d','undo',1,'[{"type":"undone","serials":[25,26,27],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798864654.0,1473205482);
INSERT INTO "log" VALUES(104,'referee:1','95425b2af9b4c45a','next_turn',1,'[{"type":"turn_opened","turn":9,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5,"stand_ins":{"3":7}},"yellow":{"line":[5,2,3,4,1],"holder":5,"segments":25,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1,5],"holder":4,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864668.0,3414337631);
INSERT INTO "log" VALUES(105,'referee:1','0e51bcb3d0978650','bid',1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1798864675.0,2383409465);
INSERT INTO "log" VALUES(106,'referee:1','9a106e515f01518b','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864682.0,3241191530);
INSERT INTO "log" VALUES(107,'referee:1','eb16b932fcc1f119','undo',1,'[{"type":"undone","serials":[25,26],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798864689.0,3411756541);
INSERT INTO "log" VALUES(108,'referee:1','1e53bb94f9b219c7','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{"red":{}},"foreseen":{}}]',1798864696.0,291247600);
INSERT INTO "log" VALUES(109,'referee:1','9d6cc1184170b7a7','next_turn',1,'[{"type":"turn_opened","turn":9,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[5,2,3,4,1],"holder":5,"segments":25,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1,5],"holder":4,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864703.0,1498023306);
INSERT INTO "log" VALUES(110,'referee:1','90145b1424baee79','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864717.0,2433221404);
INSERT INTO "log" VALUES(111,'referee:1','0fba322a49e06489','next_turn',1,'[{"type":"turn_opened","turn":9,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[5,2,3,4,1],"holder":5,"segments":25,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[2,3,4,1,5],"holder":4,"segments":11,"last_hat":5,"stand_ins":{"4":5,"5":6}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864724.0,811456952);
INSERT INTO "log" VALUES(112,'referee:1','fd1626aede9a6779','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798864731.0,1772900211);
INSERT INTO "log" VALUES(113,'referee:1','ba6fefdb1e5491b5','bid',1,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864738.0,1376049426);
INSERT INTO "log" VALUES(114,'referee:1','e65cb1dbcab9dc45','bid',1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1798864745.0,1749060355);
INSERT INTO "log" VALUES(115,'referee:1','ef8031b078a991fb','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"3","yellow":"7","blue":"X"},"blocked":["3","4"],"void":["red"],"lone_x":"blue","free":[5,6]}}]',1798864752.0,3152176984);
INSERT INTO "log" VALUES(116,'referee:1','5ab851c49b7e7668','arrive',1,'[{"type":"regrouped","change":"arrive","worm":"blue","after":{"line":[2,3,4,1,5,6],"holder":4,"segments":11,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}},"verdict":{"bids":{"red":"3","yellow":"7","blue":"X"},"blocked":["3","4"],"void":["red"],"lone_x":"blue","free":[5,6]}}]',1798864766.0,3969543891);
INSERT INTO "log" VALUES(117,'referee:1','97f520acfa419ed5','choose',1,'[{"type":"judged","cause":"choice","verdict":{"bids":{"red":"3","yellow":"7","blue":"X"},"blocked":["3","4"],"void":["red"],"lone_x":"blue","free":[5,6],"number":5,"moves":[{"worm":"blue","number":5,"moved":5,"head":3},{"worm":"yellow","number":7,"moved":7,"head":4}]}}]',1798864773.0,4160782785);
INSERT INTO "log" VALUES(118,'referee:1','94ea3ba267bf253a','win',1,'[{"type":"won","worm":"blue"}]',1798864780.0,855270137);
INSERT INTO "log" VALUES(119,'referee:1','e6df742dbb78303d','rematch',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4,5],"holder":1,"last_hat":5,"stand_ins":{"3":3,"5":4}},"blue":{"line":[1,2,3,4,5,6],"holder":1,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}}},"blocked":["3","4"]}]',1798864787.0,598752172);
INSERT INTO "log" VALUES(120,'referee:1','487dde6e5d4694ea','bid',2,'[{"type":"bid_placed","worm":"blue","face":"X","card":true}]',1798864794.0,2579284685);
INSERT INTO "log" VALUES(121,'referee:1','d680022b20b27cb9','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"3","card":true}]',1798864801.0,3667739709);
INSERT INTO "log" VALUES(122,'referee:1','8cd4cca16477eb02','close',2,'[{"type":"closed","worms":["red","yellow","blue"]}]',1798864808.0,3490896833);
INSERT INTO "log" VALUES(123,'referee:1','c9b5ab6567e7c038','bid',2,'[{"type":"bid_placed","worm":"red","face":"5","card":true}]',1798864815.0,1385293277);
INSERT INTO "log" VALUES(124,'referee:1','76e196dd76ee69d1','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"5","yellow":"3","blue":"X"},"blocked":["3","4"],"void":["yellow"],"lone_x":"blue","free":[6,7]}}]',1798864822.0,1250168833);
INSERT INTO "log" VALUES(125,'referee:1','68480be3742a74eb','undo',2,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864829.0,2867399834);
INSERT INTO "log" VALUES(126,'referee:1','d79516dfa00f5534','bid',2,'[{"type":"bid_placed","worm":"blue","face":"3","card":true}]',1798864836.0,1047101092);
INSERT INTO "log" VALUES(127,'referee:1','2b501aeadab5f68d','bid',2,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1798864850.0,1315265208);
INSERT INTO "log" VALUES(128,'referee:1','45778bcce109e746','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"X","card":true}]',1798864857.0,1175349993);
INSERT INTO "log" VALUES(129,'referee:1','cf64f4150c706e07','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"X","yellow":"X","blue":"3"},"blocked":["3","4"],"void":["blue"],"clashed":["red","yellow"]}}]',1798864864.0,3386867198);
INSERT INTO "log" VALUES(130,'referee:1','18af449a9aeea789','arrive',2,'[{"type":"regrouped","change":"arrive","worm":"yellow","after":{"line":[1,2,3,4,5,6],"holder":1,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9}},"verdict":{"bids":{"red":"X","yellow":"X","blue":"3"},"blocked":["3","4"],"void":["blue"],"clashed":["red","yellow"]}}]',1798864871.0,2439081615);
INSERT INTO "log" VALUES(131,'referee:1','a9fcf7fbd0ee4cb5','next_turn',2,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4,5,6],"holder":2,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9}},"blue":{"line":[1,2,3,4,5,6],"holder":2,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864878.0,2563953973);
INSERT INTO "log" VALUES(132,'referee:1','9fe793bd1119827b','bid',2,'[{"type":"bid_placed","worm":"blue","face":"3","card":true}]',1798864885.0,2942720438);
INSERT INTO "log" VALUES(133,'referee:1','650be60479705d23','bid',2,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798864892.0,1651780352);
INSERT INTO "log" VALUES(134,'referee:1','798400dde88df381','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864899.0,1417956095);
INSERT INTO "log" VALUES(135,'referee:1','32b60632fa2225b2','substitute',2,'[{"type":"regrouped","change":"substitute","worm":"yellow","after":{"line":[1,2,3,4,5,6],"holder":2,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9,"2":10}}}]',1798864906.0,2729289137);
INSERT INTO "log" VALUES(136,'referee:1','9ea8eeebcf711268','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"6","blue":"3"},"blocked":["3","4"],"void":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":1}]}}]',1798864913.0,1973716994);
INSERT INTO "log" VALUES(137,'referee:1','a7ab6fc8f69e42d6','next_turn',2,'[{"type":"turn_opened","turn":3,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4,5,6],"holder":1,"segments":6,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9,"2":10}},"blue":{"line":[1,2,3,4,5,6],"holder":3,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864920.0,938863721);
INSERT INTO "log" VALUES(138,'referee:1','8152add0fe63dc73','bid',2,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798864927.0,2572485982);
INSERT INTO "log" VALUES(139,'referee:1','fb75052032002885','bid',2,'[{"type":"bid_placed","worm":"blue","face":"3","card":true}]',1798864934.0,1343399047);
INSERT INTO "log" VALUES(140,'referee:1','7e7f93358625222c','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798864941.0,882768399);
INSERT INTO "log" VALUES(141,'referee:1','c4a744c8cadc413a','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"6","blue":"3"},"blocked":["3","4"],"void":["red","blue"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":1}]}}]',1798864948.0,197780016);
INSERT INTO "log" VALUES(142,'referee:1','f1f03cfbbd45450a','next_turn',2,'[{"type":"turn_opened","turn":4,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4,5,6],"holder":1,"segments":12,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9,"2":10}},"blue":{"line":[1,2,3,4,5,6],"holder":4,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798864955.0,3608976849);
INSERT INTO "log" VALUES(143,'referee:1','cbcf7cb6616152d9','bid',2,'[{"type":"bid_placed","worm":"red","face":"5","card":true}]',1798864962.0,2585614819);
INSERT INTO "log" VALUES(144,'referee:1','e983bb2bffe9cd46','bid',2,'[{"type":"bid_placed","worm":"blue","face":"7","card":true}]',1798864969.0,2007794499);
INSERT INTO "log" VALUES(145,'referee:1','87a2c8495525e5f6','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798864976.0,1676143856);
INSERT INTO "log" VALUES(146,'referee:1','1b9006d72848d409','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"5","yellow":"7","blue":"7"},"blocked":["3","4"],"clashed":["yellow","blue"],"moves":[{"worm":"red","number":5,"moved":5,"head":4}]}}]',1798864983.0,4286985262);
INSERT INTO "log" VALUES(147,'referee:1','554451d6efaae593','undo',2,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798864990.0,4016065289);
INSERT INTO "log" VALUES(148,'referee:1','88d95cea44308db7','bid',2,'[{"type":"bid_placed","worm":"blue","face":"6","card":true}]',1798864997.0,1106332142);
INSERT INTO "log" VALUES(149,'referee:1','a2383967bad98d83','undo',2,'[{"type":"undone","serials":[16],"closed":[],"votes":{},"foreseen":{}}]',1798865004.0,512700615);
INSERT INTO "log" VALUES(150,'referee:1','e01bc9408a9a23fa','next_turn',2,'[{"type":"turn_opened","turn":4,"worms":{"red":{"line":[1,2,3,4],"holder":5,"setter":5,"last_hat":5},"yellow":{"line":[1,2,3,4,5,6],"holder":1,"segments":12,"last_hat":6,"stand_ins":{"3":3,"5":4,"6":9,"2":10}},"blue":{"line":[1,2,3,4,5,6],"holder":4,"last_hat":6,"stand_ins":{"4":5,"5":6,"6":8}}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798865011.0,2594285291);
INSERT INTO "log" VALUES(151,'referee:1','4c44b430fbdf8adb','bid',2,'[{"type":"bid_placed","worm":"blue","face":"7","card":true}]',1798865018.0,2290536190);
INSERT INTO "log" VALUES(152,'referee:1','aa0fc3dadaff3f7a','bid',2,'[{"type":"bid_placed","worm":"red","face":"4","card":true}]',1798865025.0,4197188783);
INSERT INTO "log" VALUES(153,'referee:1','dfe6410e44a87531','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1798865032.0,3181196437);
INSERT INTO "log" VALUES(154,'referee:1','445ef353d239551f','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"4","yellow":"6","blue":"7"},"blocked":["3","4"],"void":["red"],"moves":[{"worm":"yellow","number":6,"moved":6,"head":1},{"worm":"blue","number":7,"moved":7,"head":6}]}}]',1798865039.0,3168631081);
INSERT INTO "log" VALUES(155,'referee:1','a2bac03de19e616b','short',2,'[{"type":"judged","cause":"short","verdict":{"bids":{"red":"4","yellow":"6","blue":"7"},"blocked":["3","4"],"void":["red"],"moves":[{"worm":"yellow","number":6,"moved":1,"head":6},{"worm":"blue","number":7,"moved":7,"head":6}]}}]',1798865046.0,462818335);
INSERT INTO "log" VALUES(156,'referee:1','2647060a2c17ce3d','leave',2,'[{"type":"regrouped","change":"leave","worm":"red","after":{"line":[2,3,4],"holder":5,"setter":5,"last_hat":5},"verdict":{"bids":{"red":"4","yellow":"6","blue":"7"},"blocked":["3","4"],"void":["red"],"moves":[{"worm":"yellow","number":6,"moved":1,"head":6},{"worm":"blue","number":7,"moved":7,"head":6}]}}]',1798865053.0,3277098547);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":10}',2760069693);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Ravi","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1503778577);
INSERT INTO "people" VALUES(2,'{"name":"Amir","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',184281939);
INSERT INTO "people" VALUES(3,'{"name":"Kofi","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',4095496919);
INSERT INTO "people" VALUES(4,'{"name":"Noah","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3223498896);
INSERT INTO "people" VALUES(5,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2925193216);
INSERT INTO "people" VALUES(6,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1555626907);
INSERT INTO "people" VALUES(7,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2552060819);
INSERT INTO "people" VALUES(8,'{"name":"Ravi","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1836720953);
INSERT INTO "people" VALUES(9,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2477712643);
INSERT INTO "people" VALUES(10,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',696889859);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":4,"setter":true},{"colour":"yellow","size":4,"setter":false},{"colour":"blue","size":4,"setter":false}],"extra_dice":"fixed"},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"billing":null,"winner":"blue"}',1322850553);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red","size":4,"setter":true},{"colour":"yellow","size":4,"setter":false},{"colour":"blue","size":4,"setter":false}],"extra_dice":"fixed"},"teams":{"red":1,"yellow":2,"blue":3},"track":1,"billing":null,"winner":null}',3370159347);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3,4],"setter":5,"stand_ins":{}},"name":"","people":{},"race":2}',106520928);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3,4],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',6407027);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","crew":{"hats":[1,2,3,4],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',2815566007);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":2,"practice":null,"screen":"race","course":null}',1117568649);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',156);
COMMIT;
