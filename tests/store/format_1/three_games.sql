-- An event saved in format 1. Its keys were made for this file alone. Never edit it.
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 04:00:03.345043+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"series","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',3686754192);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('N8LRJfB052UNNPnnzOBVM8','{"role":"referee","number":1}',1034960741);
INSERT INTO "keys" VALUES('X6xaoQup2yME8iJ0wrTCQK','{"role":"referee","number":2}',596924378);
INSERT INTO "keys" VALUES('thxWQEnzLqamWkw1bv9NYb','{"role":"watch","number":1}',353460220);
INSERT INTO "keys" VALUES('FAMsOY5zVOI7XDj8AMgUPI','{"role":"watch","number":2}',2280663095);
INSERT INTO "keys" VALUES('VIHx4zdast33Z9MlP2188I','{"role":"signup","number":1}',3271237371);
INSERT INTO "keys" VALUES('A9d1VVLwfiWNhnNfjOMuN5','{"role":"team","number":1}',1935950116);
INSERT INTO "keys" VALUES('xA371RYtc6PclAUfr5S6rX','{"role":"team","number":2}',3756517098);
INSERT INTO "keys" VALUES('1QaPppV3hwPACcwE2E8w3M','{"role":"team","number":3}',2496600063);
INSERT INTO "keys" VALUES('OrgYc3qZ9w9tZXG0XeAxt0','{"role":"team","number":4}',409162850);
INSERT INTO "keys" VALUES('yAQI03d59BiYeFravGMGiF','{"role":"team","number":5}',192330842);
INSERT INTO "keys" VALUES('vw8Jr1kKUMFXZ8liAWUGKs','{"role":"team","number":6}',2092082257);
INSERT INTO "keys" VALUES('pDPmaACJHvbYbyWrZ5FQss','{"role":"team","number":7}',2524034925);
INSERT INTO "keys" VALUES('XMFPK6QYe3zCYD4V8uB8qJ','{"role":"team","number":8}',3044071620);
INSERT INTO "keys" VALUES('OMBarxhRqTdEop4VSVtIAb','{"role":"team","number":9}',3666052106);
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
INSERT INTO "log" VALUES(1,'referee:1','f6dc23286d34c899','add_people',NULL,NULL,1.79886240337711882591e+09,256953665);
INSERT INTO "log" VALUES(2,'referee:1','25f1298d4ec9feec','form_teams',NULL,NULL,1.79886240338172316551e+09,4084456452);
INSERT INTO "log" VALUES(3,'referee:1','b270234a970643a8','configure',NULL,NULL,1.79886240338353896141e+09,1040298916);
INSERT INTO "log" VALUES(4,'referee:1','786ef3a25e383de5','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"before","dice_count":2,"real_dice":true,"fixed":[],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":4,"setter":4,"last_hat":4},"yellow":{"line":[1,2,3],"holder":4,"setter":4,"last_hat":4}},"blocked":null}]',1.79886240338485908508e+09,2177272128);
INSERT INTO "log" VALUES(5,'referee:1','c2e29888cb92e33f','paper',1,'[{"type":"paper_typed","turns":1},{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"5","yellow":"7"},"blocked":["3","4"],"moves":[{"worm":"red","number":5,"moved":5,"head":2},{"worm":"yellow","number":7,"moved":7,"head":3}]}},{"type":"turn_opened","turn":2,"worms":{"red":{"line":[2,3,1],"holder":4,"setter":4,"segments":5,"last_hat":4},"yellow":{"line":[3,1,2],"holder":4,"setter":4,"barred":["7"],"segments":7,"last_hat":4}},"goal":{"x":0,"y":0,"degrees":0},"blocked":null}]',1.79886240338793563843e+09,1325299278);
INSERT INTO "log" VALUES(6,'referee:1','9c6c270d128fb530','dice',1,'[{"type":"dice_entered","blocked":["3","4"]}]',1.7988624033897588253e+09,4032196549);
INSERT INTO "log" VALUES(7,'referee:1','0eae413ac7f540b0','vote',1,'[{"type":"voted","worm":"red","votes":{"1":2}}]',1.79886240339102125168e+09,79857777);
INSERT INTO "log" VALUES(8,'referee:1','1b94e76d51de92b4','vote',1,'[{"type":"regrouped","change":"swap","worm":"red","after":{"line":[4,3,1],"holder":2,"setter":2,"segments":5,"last_hat":4}}]',1.79886240339225268364e+09,1962597308);
INSERT INTO "log" VALUES(9,'referee:1','1c408eaebcee34f3','close',1,'[{"type":"closed","worms":["red","yellow"]}]',1.79886240339345145226e+09,2184499832);
INSERT INTO "log" VALUES(10,'referee:1','798ec1083e3e59cf','reopen',1,'[{"type":"reopened","worms":["red","yellow"]}]',1.79886240339462184906e+09,3469488117);
INSERT INTO "log" VALUES(11,'referee:1','22ffceba92ca12f2','substitute',1,'[{"type":"regrouped","change":"substitute","worm":"yellow","after":{"line":[3,1,2],"holder":4,"setter":4,"barred":["7"],"segments":7,"last_hat":4,"stand_ins":{"1":9}}}]',1.79886240339572834969e+09,2118345913);
INSERT INTO "log" VALUES(12,'referee:1','cf71e8083f8f5ddd','bid',1,'[{"type":"bid_placed","worm":"red","face":"X","card":true}]',1.79886240339691305161e+09,558266794);
INSERT INTO "log" VALUES(13,'referee:1','4b462b99ac7b4b50','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"6","card":true}]',1.79886240339799141884e+09,937521142);
INSERT INTO "log" VALUES(14,'referee:1','9bfdc7570673b5c0','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"X","yellow":"6"},"blocked":["3","4"],"lone_x":"red","free":[5,7]}}]',1.79886240339887976646e+09,2923941505);
INSERT INTO "log" VALUES(15,'referee:1','61b228139bb19848','choose',1,'[{"type":"judged","cause":"choice","verdict":{"bids":{"red":"X","yellow":"6"},"blocked":["3","4"],"lone_x":"red","free":[5,7],"number":5,"moves":[{"worm":"red","number":5,"moved":5,"head":3},{"worm":"yellow","number":6,"moved":6,"head":3}]}}]',1.79886240339999914169e+09,1875074698);
INSERT INTO "log" VALUES(16,'referee:1','72bcddcef2d7c038','gate',1,'[{"type":"judged","cause":"swing","verdict":{"bids":{"red":"X","yellow":"6"},"blocked":["3","4"],"lone_x":"red","free":[5,7],"number":5,"moves":[{"worm":"red","number":5,"moved":5,"head":3},{"worm":"yellow","number":6,"moved":6,"head":3}],"swing":{"pivot":"left","degrees":45.0}}}]',1.79886240340136647224e+09,1820470668);
INSERT INTO "log" VALUES(17,'referee:1','a16533f419e316dc','short',1,'[{"type":"judged","cause":"short","verdict":{"bids":{"red":"X","yellow":"6"},"blocked":["3","4"],"lone_x":"red","free":[5,7],"number":5,"moves":[{"worm":"red","number":5,"moved":5,"head":3},{"worm":"yellow","number":6,"moved":2,"head":1}],"swing":{"pivot":"left","degrees":45.0}}}]',1.79886240340286636353e+09,2970258282);
INSERT INTO "log" VALUES(18,'referee:1','6a956096b6241744','win',1,'[{"type":"won","worm":"red"}]',1.79886240340409755707e+09,303425504);
INSERT INTO "log" VALUES(19,'referee:1','06d72f3fece8a72e','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1.79886240340833759308e+09,2062111612);
INSERT INTO "log" VALUES(20,'referee:1','8b5d2fad508eee90','win',1,'[{"type":"won","worm":"yellow"}]',1.79886240340973520279e+09,2941795442);
INSERT INTO "log" VALUES(21,'referee:1','f42aaa94fea490ac','start',2,'[{"type":"started","setup":{"players":2,"long":false,"dice":"real","marks":{"daisy":9,"strawberry":18,"compost":40,"edge":52}}}]',1.79886240341323280334e+09,3992734770);
INSERT INTO "log" VALUES(22,'referee:1','06b816263ca8ae27','bet',2,'[{"type":"bet_placed","worm":"gritty","on":"toni"}]',1.79886240341483092308e+09,1437923791);
INSERT INTO "log" VALUES(23,'referee:1','8c9f5992252e8194','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240341589784622e+09,68065910);
INSERT INTO "log" VALUES(24,'referee:1','252dea0b3f0e061c','bet',2,'[{"type":"bet_placed","worm":"toni","on":"toni"}]',1.79886240341684412956e+09,458516670);
INSERT INTO "log" VALUES(25,'referee:1','50c69661b9fbf777','roll',2,'[{"type":"rolled","worm":"toni","colour":"red","real":true},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240341771578789e+09,3448200942);
INSERT INTO "log" VALUES(26,'referee:1','0ae92e328439f40d','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"decided","token":"daisy","first":"gritty","right":[],"cm":3},{"type":"peeked","worm":"gritty","mark":"daisy"},{"type":"turn_ended"}]',1.79886240341858434677e+09,4166798250);
INSERT INTO "log" VALUES(27,'referee:1','72db27667bab772a','undo',2,'[{"type":"undone","fallen":{}}]',1.7988624034196896553e+09,1233551026);
INSERT INTO "log" VALUES(28,'referee:1','3c766890c38830d7','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"decided","token":"daisy","first":"gritty","right":[],"cm":3},{"type":"peeked","worm":"gritty","mark":"daisy"},{"type":"turn_ended"}]',1798862403.42081,2758490358);
INSERT INTO "log" VALUES(29,'referee:1','cb537fdf594d6850','roll',2,'[{"type":"rolled","worm":"toni","colour":"red","real":true},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"peeked","worm":"toni","mark":"daisy"},{"type":"turn_ended"}]',1.79886240342171525955e+09,3036136215);
INSERT INTO "log" VALUES(30,'referee:1','98d8587d9c92eed1','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"decided","token":"strawberry","first":"gritty","right":[],"cm":3},{"type":"peeked","worm":"gritty","mark":"strawberry"},{"type":"turn_ended"}]',1.79886240342263817787e+09,1531348059);
INSERT INTO "log" VALUES(31,'referee:1','63c9786ffd4fe2d9','roll',2,'[{"type":"rolled","worm":"toni","colour":"red","real":true},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"peeked","worm":"toni","mark":"strawberry"},{"type":"turn_ended"}]',1.79886240342350268364e+09,365986747);
INSERT INTO "log" VALUES(32,'referee:1','0b50bc0e08fe929c','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240342436718941e+09,447417486);
INSERT INTO "log" VALUES(33,'referee:1','6fc9cc185f06300b','roll',2,'[{"type":"rolled","worm":"toni","colour":"red","real":true},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240342516469955e+09,652161748);
INSERT INTO "log" VALUES(34,'referee:1','a69d9ee514801352','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true},{"type":"pushed","worm":"gritty","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240342827582359e+09,2822515998);
INSERT INTO "log" VALUES(35,'referee:1','7c59d5c792597484','roll',2,'[{"type":"rolled","worm":"toni","colour":"red","real":true},{"type":"pushed","worm":"toni","colour":"red","cm":6},{"type":"turn_ended"}]',1.79886240342911672592e+09,1054848083);
INSERT INTO "log" VALUES(36,'referee:1','919a2b37c95cafbc','roll',2,'[{"type":"rolled","worm":"gritty","colour":"red","real":true}]',1.79886240343135809898e+09,1703064040);
INSERT INTO "log" VALUES(37,'referee:1','6005247c7b46fb10','pick',2,'[{"type":"pushed","worm":"gritty","colour":"green","cm":5},{"type":"turn_ended"}]',1.79886240343242025375e+09,1429112832);
INSERT INTO "log" VALUES(38,'referee:1','5e9275032929a877','roll',2,'[{"type":"rolled","worm":"toni","colour":"green","real":true},{"type":"pushed","worm":"toni","colour":"green","cm":5},{"type":"turn_ended"}]',1.79886240343350553513e+09,2387358222);
INSERT INTO "log" VALUES(39,'referee:1','f38fde7dd6eff0c8','roll',2,'[{"type":"rolled","worm":"gritty","colour":"green","real":true},{"type":"pushed","worm":"gritty","colour":"green","cm":5},{"type":"peeked","worm":"gritty","mark":"compost"},{"type":"won","worm":"gritty"}]',1.79886240343438196182e+09,2246434861);
INSERT INTO "log" VALUES(40,'referee:1','551bd4aed548ad12','start',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"yellow":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"blue":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"green":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7},"purple":{"line":[1,2,3,4,5,6,7],"holder":1,"last_hat":7}},"blocked":[]}]',1.79886240343877863884e+09,3325543497);
INSERT INTO "log" VALUES(41,'team:5','e69b0b0beeaef95e','bid',3,'[{"type":"bid_placed","worm":"red","face":"6"}]',1.7988624034408094883e+09,2993300923);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":20.0,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"before","blocked":[],"dice":"real","address":"","url":"http://hall.test","stale_url":"","last_person":9}',3131883407);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Player 0","span_cm":150.0,"height_cm":null,"kind":null,"group":"","team":""}',3092951758);
INSERT INTO "people" VALUES(2,'{"name":"Player 1","span_cm":151.0,"height_cm":null,"kind":null,"group":"","team":""}',1099703769);
INSERT INTO "people" VALUES(3,'{"name":"Player 2","span_cm":152.0,"height_cm":null,"kind":null,"group":"","team":""}',1256284594);
INSERT INTO "people" VALUES(4,'{"name":"Player 3","span_cm":153.0,"height_cm":null,"kind":null,"group":"","team":""}',1766854070);
INSERT INTO "people" VALUES(5,'{"name":"Player 4","span_cm":154.0,"height_cm":null,"kind":null,"group":"","team":""}',2254180983);
INSERT INTO "people" VALUES(6,'{"name":"Player 5","span_cm":155.0,"height_cm":null,"kind":null,"group":"","team":""}',2139784544);
INSERT INTO "people" VALUES(7,'{"name":"Player 6","span_cm":156.0,"height_cm":null,"kind":null,"group":"","team":""}',1961345291);
INSERT INTO "people" VALUES(8,'{"name":"Player 7","span_cm":157.0,"height_cm":null,"kind":null,"group":"","team":""}',954752360);
INSERT INTO "people" VALUES(9,'{"name":"Player 8","span_cm":158.0,"height_cm":null,"kind":null,"group":"","team":""}',3294098364);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"before","dice":"real"},"teams":{"red":1,"yellow":2},"track":1,"billing":["series",1],"winner":"yellow"}',4008101675);
INSERT INTO "races" VALUES(2,'{"game":"wurm_drin","setup":{"dice":"real","players":2,"marks":{"daisy":9,"strawberry":18,"compost":40}},"teams":{"gritty":3,"toni":4},"track":1,"billing":null,"winner":"gritty"}',1576153357);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{},"teams":{"red":5,"yellow":6,"blue":7,"green":8,"purple":9},"track":1,"billing":null,"winner":null}',264022015);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":4,"stand_ins":{}},"name":"Wrigglers","people":{"1":1,"2":2,"3":3,"4":4},"race":1}',1342728742);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":4,"stand_ins":{}},"name":"","people":{"1":5,"2":6,"3":7,"4":8},"race":1}',4228898173);
INSERT INTO "teams" VALUES(3,'{"colour":"gritty","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',2204481794);
INSERT INTO "teams" VALUES(4,'{"colour":"toni","crew":{"hats":[],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',2007362850);
INSERT INTO "teams" VALUES(5,'{"colour":"red","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',3560271946);
INSERT INTO "teams" VALUES(6,'{"colour":"yellow","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',644897575);
INSERT INTO "teams" VALUES(7,'{"colour":"blue","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',2468939415);
INSERT INTO "teams" VALUES(8,'{"colour":"green","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',3126686753);
INSERT INTO "teams" VALUES(9,'{"colour":"purple","crew":{"hats":[1,2,3,4,5,6,7],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',3244682442);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":3,"practice":null,"screen":"race","course":{"length_m":6.8,"team_m":1.95,"floor_m":10.8,"hold":"elbows","paces":9,"segment_m":0.65,"shortened":false,"fits":true}}',3438832160);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":6.8,"team_m":1.95,"floor_m":10.8,"hold":"elbows","paces":9,"segment_m":0.65,"shortened":false,"fits":true}}',4022716777);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',41);
COMMIT;
