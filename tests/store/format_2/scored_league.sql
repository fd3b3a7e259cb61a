-- Saved in format 2. Its keys were made for this file alone. Never edit it.
-- A league with a withdrawal, an undone win and moves after the winner, and its final.
-- shown: {"races":{"1":{"winner":"green","phase":"finished","turn":1,"step":"2.5","names":{},"pad":[{"turn":1,"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moved":{"red":3,"yellow":4,"blue":5,"green":6}}]},"2":{"winner":"yellow","phase":"finished","turn":1,"step":"13.3","names":{},"pad":[{"turn":1,"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moved":{"red":3,"yellow":4}}]},"3":{"winner":"green","phase":"finished","turn":1,"step":"21.2","names":{},"pad":[]}},"people":{},"champion":4,"finalists":[6,7,3,4,2]}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 16:39:47.838124+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'wuermeln','format_2','2027-01-02 16:39:47.840583+00:00');
CREATE TABLE "competitions" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "competitions" VALUES(1,'{"style":"league","label":"league","number":1,"name":"","fixtures":[{"id":1,"stage":"league","number":1,"lanes":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5}},{"id":2,"stage":"league","number":2,"lanes":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10}},{"id":3,"stage":"final","number":1,"round":2,"best":5}],"last_fixture":3,"races_each":1,"seed":3626764237}',1454137628);
CREATE TABLE "counters" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "counters" VALUES('competitions','{"last":1}',486316708);
INSERT INTO "counters" VALUES('teams','{"last":10}',3621107833);
INSERT INTO "counters" VALUES('races','{"last":3}',2413536082);
CREATE TABLE generation (previous INTEGER, present INTEGER);
INSERT INTO "generation" VALUES(-2846875752165562469,-8713052761187515748);
CREATE TABLE "history" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "history" VALUES(1,'{"command":"form_teams","before":{"teams":{"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null,"9":null,"10":null},"competitions":{"1":null},"keys":{"FTwUejRkA4worG17D4QEj7":null,"2tUdrGPBHJO3KsLNEznxX0":null,"fzJpe47It2Ha4hJ1NSUj5m":null,"hBA3qp5nV2CkbD7BhV9oUl":null,"D7wnP1ynlrFjS7KMSsN5Lr":null,"L32fadtf7TnQDvuISMqVzs":null,"oYmt9imQvBmRNjDJImHOl3":null,"7Qerz5jpzy5c1G1qPJe931":null,"VXzNZkLLy9u15lEHHneVUO":null,"XNvMG86DJwgv2WbjhM8KEB":null},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}},"after":{"teams":{"1":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":1,"club":"","away":false,"bot":false},"2":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":2,"club":"","away":false,"bot":false},"3":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":3,"club":"","away":false,"bot":false},"4":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":4,"club":"","away":false,"bot":false},"5":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":5,"club":"","away":false,"bot":false},"6":{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":6,"club":"","away":false,"bot":false},"7":{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":7,"club":"","away":false,"bot":false},"8":{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":8,"club":"","away":false,"bot":false},"9":{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":9,"club":"","away":false,"bot":false},"10":{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":10,"club":"","away":false,"bot":false}},"competitions":{"1":{"style":"league","label":"league","number":1,"name":"","fixtures":[{"id":1,"stage":"league","number":1,"lanes":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5}},{"id":2,"stage":"league","number":2,"lanes":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10}},{"id":3,"stage":"final","number":1,"round":2,"best":5}],"last_fixture":3,"races_each":1,"seed":3626764237}},"keys":{"FTwUejRkA4worG17D4QEj7":{"role":"team","number":1},"2tUdrGPBHJO3KsLNEznxX0":{"role":"team","number":2},"fzJpe47It2Ha4hJ1NSUj5m":{"role":"team","number":3},"hBA3qp5nV2CkbD7BhV9oUl":{"role":"team","number":4},"D7wnP1ynlrFjS7KMSsN5Lr":{"role":"team","number":5},"L32fadtf7TnQDvuISMqVzs":{"role":"team","number":6},"oYmt9imQvBmRNjDJImHOl3":{"role":"team","number":7},"7Qerz5jpzy5c1G1qPJe931":{"role":"team","number":8},"VXzNZkLLy9u15lEHHneVUO":{"role":"team","number":9},"XNvMG86DJwgv2WbjhM8KEB":{"role":"team","number":10}},"options":{"1":{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}}}}',3815779686);
INSERT INTO "history" VALUES(2,'{"command":"start_fixture","before":{"races":{"1":null},"tracks":{"1":null}},"after":{"races":{"1":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"competition":1,"fixture":1,"stage":"league","number":1,"last_fixture":3,"started":1798907987.8682756}},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',3436445809);
INSERT INTO "history" VALUES(3,'{"command":"start_fixture","before":{"races":{"2":null},"tracks":{"1":{"race":1,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"2":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10},"track":1,"competition":1,"fixture":2,"stage":"league","number":2,"last_fixture":3,"started":1798907987.8876607}},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',4076640337);
INSERT INTO "history" VALUES(4,'{"command":"start_fixture","before":{"races":{"3":null},"tracks":{"1":{"race":2,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}},"after":{"races":{"3":{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":3,"green":4,"purple":2},"track":1,"competition":1,"fixture":3,"stage":"final","number":1,"last_fixture":3,"started":1798907987.8973138}},"tracks":{"1":{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}}}}',4116695998);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('aUc1hczdkQaVYod1LhTO7H','{"role":"referee","number":1}',1795033462);
INSERT INTO "keys" VALUES('Qdwwwgvm3CGh4CbsXmkOQD','{"role":"referee","number":2}',1127351292);
INSERT INTO "keys" VALUES('lVQhJ2FgzgblKRULV2WowI','{"role":"watch","number":1}',2544609958);
INSERT INTO "keys" VALUES('stDQvcGUrTEJnDpyNaI3b4','{"role":"watch","number":2}',320401302);
INSERT INTO "keys" VALUES('32wgLgrkW8DAH1vET9It2X','{"role":"signup","number":1}',3579607350);
INSERT INTO "keys" VALUES('FTwUejRkA4worG17D4QEj7','{"role":"team","number":1}',3548451503);
INSERT INTO "keys" VALUES('2tUdrGPBHJO3KsLNEznxX0','{"role":"team","number":2}',3470032127);
INSERT INTO "keys" VALUES('fzJpe47It2Ha4hJ1NSUj5m','{"role":"team","number":3}',402938537);
INSERT INTO "keys" VALUES('hBA3qp5nV2CkbD7BhV9oUl','{"role":"team","number":4}',17797432);
INSERT INTO "keys" VALUES('D7wnP1ynlrFjS7KMSsN5Lr','{"role":"team","number":5}',2736921126);
INSERT INTO "keys" VALUES('L32fadtf7TnQDvuISMqVzs','{"role":"team","number":6}',3323088635);
INSERT INTO "keys" VALUES('oYmt9imQvBmRNjDJImHOl3','{"role":"team","number":7}',639875805);
INSERT INTO "keys" VALUES('7Qerz5jpzy5c1G1qPJe931','{"role":"team","number":8}',3446827323);
INSERT INTO "keys" VALUES('VXzNZkLLy9u15lEHHneVUO','{"role":"team","number":9}',3828605950);
INSERT INTO "keys" VALUES('XNvMG86DJwgv2WbjhM8KEB','{"role":"team","number":10}',3128072441);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            undoes INTEGER,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','39e2288e7d29fbba','form_teams',NULL,NULL,1.79890798786323046684e+09,NULL,3835275801);
INSERT INTO "log" VALUES(2,'referee:1','577306f8ca9d168f','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.7989079878682756424e+09,NULL,1389691069);
INSERT INTO "log" VALUES(3,'referee:1','b3f534819979fba9','bid',1,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1.79890798787188768387e+09,NULL,2681746598);
INSERT INTO "log" VALUES(4,'referee:1','779c0f4c232b6613','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1.79890798787285733223e+09,NULL,522992324);
INSERT INTO "log" VALUES(5,'referee:1','486dcad0d2e1c62d','bid',1,'[{"type":"bid_placed","worm":"blue","face":"5","card":true}]',1.79890798787357139587e+09,NULL,2265540210);
INSERT INTO "log" VALUES(6,'referee:1','df645978a3ea06be','bid',1,'[{"type":"bid_placed","worm":"green","face":"6","card":true}]',1798907987.87421,NULL,3835369030);
INSERT INTO "log" VALUES(7,'referee:1','0a970179020201f4','bid',1,'[{"type":"bid_placed","worm":"purple","face":"7","card":true}]',1.79890798787482190132e+09,NULL,3604246177);
INSERT INTO "log" VALUES(8,'referee:1','819bc32f3867aeef','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moves":[{"worm":"red","number":3,"moved":3,"head":1},{"worm":"yellow","number":4,"moved":4,"head":3},{"worm":"blue","number":5,"moved":5,"head":2},{"worm":"green","number":6,"moved":6,"head":1},{"worm":"purple","number":7,"moved":7,"head":3}]}}]',1.79890798787545895576e+09,NULL,3416778164);
INSERT INTO "log" VALUES(9,'referee:1','fd1951410db85ada','withdraw',1,'[{"type":"regrouped","change":"withdraw","worm":"purple","after":{"line":[1,2,3],"holder":1,"withdrawn":true,"last_hat":3},"verdict":{"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moves":[{"worm":"red","number":3,"moved":3,"head":1},{"worm":"yellow","number":4,"moved":4,"head":3},{"worm":"blue","number":5,"moved":5,"head":2},{"worm":"green","number":6,"moved":6,"head":1}]}}]',1.79890798787719416618e+09,NULL,1106985393);
INSERT INTO "log" VALUES(10,'referee:1','ca530fe9cb04dc27','win',1,'[{"type":"won","worm":"red"}]',1.79890798787856245041e+09,NULL,3774245908);
INSERT INTO "log" VALUES(11,'referee:1','ee4da1390e046600','undo',1,'[{"type":"taken_back","bids":{},"closed":[],"votes":{},"foreseen":{}}]',1.79890798788253092766e+09,8,2306808658);
INSERT INTO "log" VALUES(12,'referee:1','d9956b28665a89d9','win',1,'[{"type":"won","worm":"green"}]',1.79890798788412737846e+09,NULL,2130058318);
INSERT INTO "log" VALUES(13,'referee:1','0c78387e370b5633','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798788766074181e+09,NULL,1707511289);
INSERT INTO "log" VALUES(14,'referee:1','4ed6aa6c4cbf7c98','bid',2,'[{"type":"bid_placed","worm":"red","face":"3","card":true}]',1.79890798788916969299e+09,NULL,3521085123);
INSERT INTO "log" VALUES(15,'referee:1','2be8a937b525afd3','bid',2,'[{"type":"bid_placed","worm":"yellow","face":"4","card":true}]',1.79890798788987374306e+09,NULL,2296139096);
INSERT INTO "log" VALUES(16,'referee:1','0ee5ae90deb7916b','bid',2,'[{"type":"bid_placed","worm":"blue","face":"5","card":true}]',1.79890798789050316811e+09,NULL,269792529);
INSERT INTO "log" VALUES(17,'referee:1','8944c98d007704a8','bid',2,'[{"type":"bid_placed","worm":"green","face":"6","card":true}]',1.79890798789110088348e+09,NULL,2823435412);
INSERT INTO "log" VALUES(18,'referee:1','2e0ebc28ba2a88a3','bid',2,'[{"type":"bid_placed","worm":"purple","face":"7","card":true}]',1.79890798789168906212e+09,NULL,642506430);
INSERT INTO "log" VALUES(19,'referee:1','0a188ebaaca68027','reveal',2,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"3","yellow":"4","blue":"5","green":"6","purple":"7"},"moves":[{"worm":"red","number":3,"moved":3,"head":1},{"worm":"yellow","number":4,"moved":4,"head":3},{"worm":"blue","number":5,"moved":5,"head":2},{"worm":"green","number":6,"moved":6,"head":1},{"worm":"purple","number":7,"moved":7,"head":3}]}}]',1.79890798789229202271e+09,NULL,552991865);
INSERT INTO "log" VALUES(20,'referee:1','e43e5f2902b8b93e','win',2,'[{"type":"won","worm":"yellow"}]',1.79890798789353632927e+09,NULL,3638608362);
INSERT INTO "log" VALUES(21,'referee:1','f3d756ed45609d93','start_fixture',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"none","dice_count":0,"real_dice":false,"fixed":[],"seats":[["red"],["yellow"],["blue"],["green"],["purple"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3},"green":{"line":[1,2,3],"holder":1,"last_hat":3},"purple":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":[]}]',1.79890798789731383324e+09,NULL,2325562595);
INSERT INTO "log" VALUES(22,'referee:1','296aa6de9019ea4c','win',3,'[{"type":"won","worm":"green","by_decision":true}]',1.79890798789943742752e+09,NULL,3493648644);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"room_width_m":null,"minutes":null,"head_count":null,"courses":1,"signup_open":false,"countdown":0,"guessing":true,"cards_only":false,"assistants":false,"listed_assistants":0,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":""}',811708536);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2,"blue":3,"green":4,"purple":5},"track":1,"competition":1,"fixture":1,"stage":"league","number":1,"last_fixture":3,"started":1798907987.8682756,"ended":1798907987.8841274,"winner":"green","ground":{"red":3,"yellow":4,"blue":5,"green":6,"purple":0},"raced":{"1":{"1":0,"2":0,"3":0},"2":{"1":0,"2":0,"3":0},"3":{"1":0,"2":0,"3":0},"4":{"1":0,"2":0,"3":0},"5":{"1":0,"2":0,"3":0}}}',1383385055);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":8,"green":9,"purple":10},"track":1,"competition":1,"fixture":2,"stage":"league","number":2,"last_fixture":3,"started":1798907987.8876607,"ended":1798907987.8935363,"winner":"yellow","ground":{"red":3,"yellow":4,"blue":0,"green":0,"purple":0},"raced":{"6":{"1":0,"2":0,"3":0},"7":{"1":0,"2":0,"3":0},"8":{"1":0,"2":0,"3":0},"9":{"1":0,"2":0,"3":0},"10":{"1":0,"2":0,"3":0}}}',1979095934);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"},{"colour":"green"},{"colour":"purple"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":6,"yellow":7,"blue":3,"green":4,"purple":2},"track":1,"competition":1,"fixture":3,"stage":"final","number":1,"last_fixture":3,"started":1798907987.8973138,"ended":1798907987.8994374,"winner":"green","ground":{"red":0,"yellow":0,"blue":0,"green":0,"purple":0},"raced":{"6":{"1":0,"2":0,"3":0},"7":{"1":0,"2":0,"3":0},"3":{"1":0,"2":0,"3":0},"4":{"1":0,"2":0,"3":0},"2":{"1":0,"2":0,"3":0}}}',3979374829);
CREATE TABLE "removed" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "signups" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":1,"club":"","away":false,"bot":false}',3626102883);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":2,"club":"","away":false,"bot":false}',1389217112);
INSERT INTO "teams" VALUES(3,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":3,"club":"","away":false,"bot":false}',379634219);
INSERT INTO "teams" VALUES(4,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":4,"club":"","away":false,"bot":false}',2501602803);
INSERT INTO "teams" VALUES(5,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":5,"club":"","away":false,"bot":false}',3158536636);
INSERT INTO "teams" VALUES(6,'{"colour":"red","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":6,"club":"","away":false,"bot":false}',1076242472);
INSERT INTO "teams" VALUES(7,'{"colour":"yellow","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":7,"club":"","away":false,"bot":false}',3599574430);
INSERT INTO "teams" VALUES(8,'{"colour":"blue","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":8,"club":"","away":false,"bot":false}',2525868638);
INSERT INTO "teams" VALUES(9,'{"colour":"green","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":9,"club":"","away":false,"bot":false}',2841037118);
INSERT INTO "teams" VALUES(10,'{"colour":"purple","places":{"1":0,"2":0,"3":0},"setter":null,"name":"","schedule":1,"number":10,"club":"","away":false,"bot":false}',2980273293);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":3,"practice":null,"screen":"race","playhead":{"scene":0,"playing":true,"since":0},"hold":null,"shortened":false,"waiting":{}}',35460694);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',22);
COMMIT;
