-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Heat 1 got another winner after the final, which was then run again.
-- shown: {"races":{"1":{"winner":"yellow","phase":"finished","turn":1,"step":"3.4","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"2":{"winner":"yellow","phase":"finished","turn":1,"step":"5.2","pad":[],"names":{"red":{"1":"Greta","2":"Luca","3":"Zoë"},"yellow":{"1":"Felix","2":"Nadia","3":"Paul"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"3":{"winner":"red","phase":"finished","turn":1,"step":"7.2","pad":[],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Felix","2":"Nadia","3":"Paul"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"4":{"winner":"yellow","phase":"finished","turn":1,"step":"11.2","pad":[],"names":{"red":{"1":"Felix","2":"Nadia","3":"Paul"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[1,2,3]}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.345125+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',367520255);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[3,4],"winners_of":[],"race":2}',2104162798);
INSERT INTO "fixtures" VALUES(3,'{"stage":"final","round":2,"number":1,"teams":[],"winners_of":[1,2],"race":4}',683327777);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('iDuDhoN8AqkOS1whQQK8Rt','{"role":"referee","number":1}',773344851);
INSERT INTO "keys" VALUES('F3bp31SPmQekRU0ciyzBZz','{"role":"referee","number":2}',235954613);
INSERT INTO "keys" VALUES('gJC1jx59eu6Z9mKRqhMZe8','{"role":"watch","number":1}',3746227585);
INSERT INTO "keys" VALUES('m6e85e6WxjnlxlQvloohMn','{"role":"watch","number":2}',4211214749);
INSERT INTO "keys" VALUES('eYEUiD2RyeGdsHGRgbnoaG','{"role":"signup","number":1}',2619157700);
INSERT INTO "keys" VALUES('wnsbaApF64HvlRCLhF6msG','{"role":"team","number":1}',313710862);
INSERT INTO "keys" VALUES('reXjeFd31SM7aHUrfIDeNO','{"role":"team","number":2}',1818619929);
INSERT INTO "keys" VALUES('HRjeSokpuqRmRvyJxwinpG','{"role":"team","number":3}',2472387741);
INSERT INTO "keys" VALUES('W9koklDbHS6K1zugH5Mt0C','{"role":"team","number":4}',1035341643);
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
INSERT INTO "log" VALUES(1,'referee:1','ea37449b541f1b33','add_people',NULL,NULL,1798863107.0,1583090782);
INSERT INTO "log" VALUES(2,'referee:1','fdc540b10806d51f','form_teams',NULL,NULL,1798863114.0,2292803695);
INSERT INTO "log" VALUES(3,'referee:1','5a9f1d3d5ff08865','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863121.0,3121058558);
INSERT INTO "log" VALUES(4,'referee:1','b8609018394adf6a','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798863128.0,3548529428);
INSERT INTO "log" VALUES(5,'referee:1','bb538982bf9fa341','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863135.0,566568547);
INSERT INTO "log" VALUES(6,'referee:1','85e545c4490dbdae','win',2,'[{"type":"won","worm":"yellow","by_decision":true}]',1798863142.0,3247533612);
INSERT INTO "log" VALUES(7,'referee:1','1bbc9b79044f4f1d','start_fixture',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863149.0,30591562);
INSERT INTO "log" VALUES(8,'referee:1','7a2aa199f1e67415','win',3,'[{"type":"won","worm":"red","by_decision":true}]',1798863156.0,4234089540);
INSERT INTO "log" VALUES(9,'referee:1','793294477ef535d1','undo',1,'[{"type":"undone","serials":[],"closed":[],"votes":{},"foreseen":{}}]',1798863163.0,746322915);
INSERT INTO "log" VALUES(10,'referee:1','0a30eea3c1e67887','win',1,'[{"type":"won","worm":"yellow","by_decision":true}]',1798863170.0,3789136014);
INSERT INTO "log" VALUES(11,'referee:1','75e11f7b315cd258','start_fixture',4,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863177.0,3735932804);
INSERT INTO "log" VALUES(12,'referee:1','2653394b1bd633ff','win',4,'[{"type":"won","worm":"yellow","by_decision":true}]',1798863184.0,380197565);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":12}',2528456895);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3188719035);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":"yellow"}',1739853599);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":3,"yellow":4},"track":1,"billing":["heat",2],"winner":"yellow"}',3816540174);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":4},"track":1,"billing":["final",1],"winner":"red"}',2501408751);
INSERT INTO "races" VALUES(4,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":4,"yellow":2},"track":1,"billing":["final",1],"winner":"yellow"}',1090992625);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":3}',1387289479);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":4}',2191721777);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":2}',3592468964);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":10,"2":11,"3":12},"race":4}',616825617);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":4,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1757715668);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',12);
COMMIT;
